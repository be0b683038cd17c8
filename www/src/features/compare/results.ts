// The results of whichever comparison the session asks for. Recent ones are kept, so that Undo need not train again.

import { isLabError, type LabError } from "../../engine/types.js";
import { type ComparisonRequest, isOutdated } from "../../state/comparison-request.js";
import { Comparison } from "./comparison.js";
import { ComparisonJob } from "./comparison-job.js";

/** Each may hold tens of megabytes of weights. */
const MOST_KEPT = 3;

/** Those of every element on the page. The preview in Share finds the lab's own here. */
const everyones = new Set<Results>();

export class Results {
  /** Null if nothing has been asked for, or it was refused. */
  comparison: Comparison | null = null;
  #request: ComparisonRequest | null = null;
  #refusal: LabError | null = null;
  /** The latest first. */
  #kept: { request: ComparisonRequest; comparison: Comparison }[] = [];

  constructor(readonly refresh: () => void) {}

  get refusal(): LabError | null {
    return this.#refusal ?? this.comparison?.job.refusal ?? null;
  }

  /** Returns whether `request` is another than before. */
  follow(request: ComparisonRequest | null): boolean {
    if (request === this.#request) return false;
    this.#letGo();
    [this.#request, this.#refusal, this.comparison] = [request, null, null];
    if (!request) return true;
    try {
      const comparison =
        this.#kept.find((kept) => kept.request === request)?.comparison ?? new Comparison(this.#jobFor(request));
      comparison.job.listeners.add(this.refresh);
      this.comparison = comparison;
      this.#kept = [{ request, comparison }, ...this.#kept.filter((kept) => kept.request !== request)].slice(
        0,
        MOST_KEPT,
      );
      everyones.add(this);
    } catch (error) {
      if (!isLabError(error)) throw error;
      this.#refusal = error;
    }
    return true;
  }

  free(): void {
    this.#letGo();
    everyones.delete(this);
  }

  /** A view's first comparison may be one that another is showing. After that, Run means run. */
  #jobFor(request: ComparisonRequest): ComparisonJob {
    const others = this.#kept.length > 0 ? [] : [...everyones].flatMap(({ comparison }) => comparison?.job ?? []);
    return others.find((job) => !isOutdated(job.request, request)) ?? new ComparisonJob(request);
  }

  /** An unfinished comparison that nobody shows is stopped, and will start afresh if it is asked for again. */
  #letGo(): void {
    const job = this.comparison?.job;
    job?.listeners.delete(this.refresh);
    if (!job?.isRunning || job.listeners.size > 0) return;
    job.cancel();
    this.#kept = this.#kept.filter(({ comparison }) => comparison.job !== job);
  }
}
