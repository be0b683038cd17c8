// Shows on standard error that long work is going on. Short work prints nothing.

const QUIET_MILLISECONDS = 1000;

export class Progress {
  #isTerminal = process.stderr.isTTY;
  #nextAt = performance.now() + QUIET_MILLISECONDS;
  #isShown = false;

  /** A terminal gets one line, rewritten often. A log gets a new line now and then. */
  show(what: string, share: number): void {
    if (performance.now() < this.#nextAt) return;
    this.#nextAt = performance.now() + (this.#isTerminal ? 100 : 5000);
    this.clear();
    process.stderr.write(`${what}: ${Math.floor(100 * share)}%${this.#isTerminal ? "" : "\n"}`);
    this.#isShown = this.#isTerminal;
  }

  clear(): void {
    if (!this.#isShown) return;
    process.stderr.cursorTo(0);
    process.stderr.clearLine(1);
    this.#isShown = false;
  }
}
