// Replays a list of links one after another, and ranks the results.

import { greatest, group } from "d3-array";
import type { Lab } from "../../../engine/lab.js";
import type { Run } from "../../../engine/run.js";
import { isLabError, type LabError, type Note } from "../../../engine/types.js";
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
}

/** With neither a result nor a refusal, it was skipped. */
export type Entry = ListedLink & { result?: Result; refusal?: LabError };

/** Only a result that can be compared with the others has a place. */
export type Standing = Entry & { place?: number; isOnOtherData: boolean };

export class Contest {
  readonly links: ListedLink[];
  readonly entries: Entry[] = [];
  isRunning = false;
  #skip = new AbortController();

  /** Without an `epoch`, each link is replayed to its own moment. */
  constructor(
    readonly list: string,
    readonly epoch?: number,
  ) {
    this.links = listedLinks(list);
  }

  async run(lab: Lab, onChange: () => void): Promise<void> {
    this.isRunning = true;
    for (const link of this.links) {
      const entry = await this.#replay(lab, link);
      if (!this.isRunning) return;
      this.entries.push(entry);
      onChange();
    }
    this.isRunning = false;
    onChange();
  }

  /** Gives up on the link that is being replayed. */
  skip(): void {
    this.#skip.abort();
  }

  cancel(): void {
    this.isRunning = false;
    this.skip();
  }

  /** By test error, or by training error where there is no test set. The data that most links use is the contest's. */
  standings(): Standing[] {
    const datas = this.entries.flatMap(({ result }) => result?.data ?? []);
    const usual = greatest(group(datas, String).values(), (same) => same.length)?.[0];
    const scores = this.entries.map(({ result }) => {
      if (!result || result.data !== usual) return Infinity;
      const { epoch, status, test, train } = result.metrics;
      return status === "diverged" || epoch !== (this.epoch ?? epoch) ? Infinity : (test ?? train).loss;
    });
    const standings = this.entries.map((entry, i) => {
      const score = scores[i] as number;
      const place = score < Infinity ? 1 + scores.filter((other) => other < score).length : undefined;
      return { ...entry, place, isOnOtherData: entry.result !== undefined && entry.result.data !== usual };
    });
    const unplaced = standings.length + 1;
    return standings.sort((a, b) => (a.place ?? unplaced) - (b.place ?? unplaced));
  }

  async #replay(lab: Lab, link: ListedLink): Promise<Entry> {
    this.#skip = new AbortController();
    const { signal } = this.#skip;
    let run: Run | undefined;
    try {
      run = await lab.open(link.text, { epoch: this.epoch, signal });
      return { ...link, result: resultOf(run) };
    } catch (error) {
      if (signal.aborted) return link;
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
  const changes: Record<string, unknown>[] = JSON.parse(run.save()).changes;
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
  };
}
