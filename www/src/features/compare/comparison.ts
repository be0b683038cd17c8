// A comparison as the page sees it: under way, finished or cancelled, with the statistics of what has come in.

import { withValue } from "../../engine/paths.js";
import { Sweep, stepFor, USUAL_EPOCHS } from "../../engine/sweep/sweep.js";
import type { SweepGroup } from "../../engine/sweep/types.js";
import { type Experiment, isLabError, type LabError } from "../../engine/types.js";
import { type ComparisonPlan, variantOf, varyOf } from "../../state/comparison-plan.js";
import { differences } from "../../state/settings.js";
import type { Trial } from "../../state/trial.js";

/** For the gallery's final weights. */
const KEPT_WEIGHT_BYTES = 32e6;
const DIGEST_MILLISECONDS = 150;
const MOST_CURVES = 8;

export class Comparison {
  readonly sweep: Sweep;
  readonly base: Experiment;
  /** Replaced whenever it changes. It may be a little behind the sweep. */
  groups: SweepGroup[] = [];
  /** The group whose runs the gallery shows. */
  chosen = 0;
  isRunning = true;
  refusal: LabError | null = null;
  readonly #stop = new AbortController();
  readonly #startedAt = performance.now();
  #digest = { steps: null as Generator<void, SweepGroup[]> | null, finished: -1, drawn: "", at: 0 };
  #matched: [Experiment, ComparisonPlan, boolean] | null = null;

  /** Starts at once. Throws a `LabError` if the plan is refused. */
  constructor(
    trial: Trial,
    readonly plan: ComparisonPlan,
    onChange: () => void,
  ) {
    const { signal } = this.#stop;
    const options = { vary: varyOf(plan.varied), seeds: plan.starts, curves: true, signal, onProgress: onChange };
    this.base = trial.settings;
    this.sweep = new Sweep(variantOf(trial), options, KEPT_WEIGHT_BYTES);
    this.sweep
      .run()
      .catch((error) => {
        if (isLabError(error)) this.refusal = error;
        else if (!signal.aborted) throw error;
      })
      .finally(() => {
        this.isRunning = false;
        onChange();
      });
  }

  /** How many values the second setting has. */
  get columns(): number {
    return this.plan.varied[1]?.values.length ?? 1;
  }

  /** The groups that share the chosen one's second setting. */
  get slice(): number[] {
    const { columns, chosen } = this;
    return (this.plan.varied[0]?.values ?? [0]).map((_, row) => row * columns + (chosen % columns));
  }

  /** The groups whose curves are drawn: those of the slice that are nearest to the chosen one. */
  get drawn(): number[] {
    const { slice, chosen } = this;
    const first = Math.max(0, Math.min(slice.indexOf(chosen) - MOST_CURVES / 2, slice.length - MOST_CURVES));
    return slice.slice(first, first + MOST_CURVES);
  }

  /** Whether it has ended, and `groups` holds every run that finished. */
  get isFinal(): boolean {
    return !this.isRunning && this.groups.reduce((sum, { count }) => sum + count, 0) === this.sweep.finished;
  }

  /** Null until there is something to go by. */
  get secondsLeft(): number | null {
    const [seconds, { share }] = [(performance.now() - this.#startedAt) / 1000, this.sweep];
    return this.isRunning && seconds > 0.7 && share > 0 ? Math.ceil((seconds * (1 - share)) / share) : null;
  }

  /** Keeps the runs that have finished. */
  cancel(): void {
    this.#stop.abort();
  }

  /** Whether running `plan` on these settings would give the same runs. */
  matches(settings: Experiment, plan: ComparisonPlan): boolean {
    if (this.#matched?.[0] !== settings || this.#matched[1] !== plan) {
      const outline = (given: Experiment, { varied, starts }: ComparisonPlan) =>
        JSON.stringify([varied, starts, given.data?.inputs, given.data?.targets]);
      const limited = (given: Experiment) => withValue(given, "stop.epochs", given.stop?.epochs ?? USUAL_EPOCHS);
      const isSame =
        differences(limited(settings), limited(this.base)).every(
          (changed) => changed.path === "seed" || plan.varied.some(({ setting }) => setting === changed),
        ) && outline(settings, plan) === outline(this.base, this.plan);
      this.#matched = [settings, plan, isSame];
    }
    return this.#matched[2];
  }

  /** Brings `groups` up to date for about `milliseconds`. Returns whether it needs another frame. */
  digest(milliseconds: number): boolean {
    const { sweep, drawn } = this;
    const [last, now] = [this.#digest, performance.now()];
    // The more runs there are, the longer this takes and the less a few more change it.
    const isTooSoon = this.isRunning && now < last.at + DIGEST_MILLISECONDS + sweep.finished / 5;
    const hasNews = sweep.finished !== last.finished && !isTooSoon;
    if (!last.steps && (hasNews || String(drawn) !== last.drawn)) {
      const steps = sweep.summaries((group) => drawn.includes(group));
      this.#digest = { steps, finished: sweep.finished, drawn: String(drawn), at: now };
    }
    const { steps } = this.#digest;
    const step = steps && stepFor(steps, milliseconds);
    if (step?.done) [this.groups, this.#digest.steps] = [step.value, null];
    return step !== null;
  }
}
