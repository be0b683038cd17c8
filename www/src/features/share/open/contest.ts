// Replays a list of links one after another, and ranks the results.

import { greatest, group } from "d3-array";
import type { Lab } from "../../../engine/lab.js";
import { OutOfTime, replayList, type TimedOpen, USUAL_SECONDS } from "../../../engine/replay-list.js";
import type { Run } from "../../../engine/run.js";
import { isLabError, type LabError, type Note } from "../../../engine/types.js";
import { type PatternsByHand, patternsByHand, type SavedChange } from "../../../formats/by-hand.js";
import { type ListedLink, listedLinks } from "../../../formats/link-list.js";
import type { Metrics } from "../../../generated/types.js";

interface Result {
  metrics: Metrics;
  widths: number[];
  notes: readonly Note[];
  /** Equal for runs on the same patterns, split in the same way, whose errors are in the same unit. */
  data: string;
  /** Whether weights were set, or patterns presented, by hand. */
  isHelped: boolean;
  patterns: PatternsByHand;
}

/** With neither a result nor a refusal, it was skipped or ran out of time. */
export type Entry = ListedLink & { result?: Result; refusal?: LabError; isOutOfTime?: boolean };

/** Only a result that can be compared with the others has a place. */
export type Standing = Entry & { place?: number; isOnOtherData: boolean };

export class Contest {
  readonly links: ListedLink[];
  isRunning = false;
  readonly #entries = new Map<ListedLink, Entry>();
  #skip = new AbortController();
  #stop = new AbortController();

  /** Without an `epoch`, each link is replayed to its own moment. */
  constructor(
    readonly list: string,
    readonly epoch?: number,
  ) {
    this.links = listedLinks(list);
  }

  /** Those that are done, in the list's order. */
  get entries(): Entry[] {
    return this.links.flatMap((link) => this.#entries.get(link) ?? []);
  }

  /** Replays the links that are not done yet. */
  run(lab: Lab, onChange: () => void): Promise<void> {
    return this.#run(lab, USUAL_SECONDS, onChange);
  }

  /** Replays those that ran out of time again, for as long as they take. */
  runWithoutLimit(lab: Lab, onChange: () => void): Promise<void> {
    for (const [link, { isOutOfTime }] of this.#entries) if (isOutOfTime) this.#entries.delete(link);
    return this.#run(lab, Infinity, onChange);
  }

  /** Gives up on the link that is being replayed. */
  skip(): void {
    this.#skip.abort();
  }

  cancel(): void {
    this.isRunning = false;
    this.#stop.abort();
  }

  /** By test error, or by training error where there is no test set. The data that most links use is the contest's. */
  standings(): Standing[] {
    const { entries } = this;
    const results = entries.flatMap(({ result }) => result ?? []);
    // In a tie, data that nobody has edited counts for more.
    const weight = (same: Result[]) => same.length + (same[0]?.patterns.erased || same[0]?.patterns.added ? 0 : 0.5);
    const usual = greatest(group(results, ({ data }) => data).values(), weight)?.[0]?.data;
    const scores = entries.map(({ result }) => {
      if (!result || result.data !== usual) return Infinity;
      const { epoch, status, test, train } = result.metrics;
      return status === "diverged" || epoch !== (this.epoch ?? epoch) ? Infinity : (test ?? train).loss;
    });
    const standings = entries.map((entry, i) => {
      const score = scores[i] as number;
      const place = score < Infinity ? 1 + scores.filter((other) => other < score).length : undefined;
      return { ...entry, place, isOnOtherData: entry.result !== undefined && entry.result.data !== usual };
    });
    const unplaced = standings.length + 1;
    return standings.sort((a, b) => (a.place ?? unplaced) - (b.place ?? unplaced));
  }

  async #run(lab: Lab, seconds: number, onChange: () => void): Promise<void> {
    this.#stop = new AbortController();
    const { signal } = this.#stop;
    const waiting = this.links.filter((link) => !this.#entries.has(link));
    const report = (link: ListedLink, entry: Entry) => {
      this.#entries.set(link, entry);
      onChange();
    };
    this.isRunning = waiting.length > 0;
    await replayList(lab, waiting, { seconds, signal }, (link, open) => this.#replay(open, link), report);
    if (signal.aborted) return;
    this.isRunning = false;
    onChange();
  }

  async #replay(open: TimedOpen, link: ListedLink): Promise<Entry> {
    this.#skip = new AbortController();
    const { signal } = this.#skip;
    let run: Run | undefined;
    try {
      run = await open(link.text, { epoch: this.epoch, signal });
      return { ...link, result: resultOf(run) };
    } catch (error) {
      if (error instanceof OutOfTime) return { ...link, isOutOfTime: true };
      if (signal.aborted || error instanceof DOMException) return link;
      if (isLabError(error)) return { ...link, refusal: error };
      throw error;
    } finally {
      run?.free();
    }
  }
}

function resultOf(run: Run): Result {
  const { data, network, training } = run.experiment();
  const { widths, targetRange } = run.outline();
  const changes: SavedChange[] = JSON.parse(run.save()).changes;
  // Patterns that were edited and then put back may have been trained on meanwhile.
  const tableEdits = changes.flatMap(({ table }) => table ?? []);
  // Targets of 0 and 1 give a quarter of the squared error that ±1 would.
  const unit = [
    training.loss,
    widths.at(-1),
    targetRange.low,
    targetRange.high,
    data.task === "regression" && data.scale,
  ];
  return {
    metrics: run.metrics(),
    widths,
    notes: run.notes,
    data: JSON.stringify([{ ...data, names: null, scale: null }, tableEdits, unit]),
    isHelped: Boolean(network.weights ?? network.biases) || changes.some(({ edits, pattern }) => edits ?? pattern),
    patterns: patternsByHand(changes),
  };
}
