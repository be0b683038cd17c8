import { OwnedTrial } from "../../engine/owned-trial.js";
import { Sweep } from "../../engine/sweep/sweep.js";
import { type FullExperiment, isLabError, type LabError } from "../../engine/types.js";
import { variantOf, varyOf } from "../../state/comparison-plan.js";
import type { ComparisonRequest } from "../../state/comparison-request.js";

/** For the gallery's final weights. */
const KEPT_WEIGHT_BYTES = 32e6;

/** The training of a comparison. Several views of the same one share it. */
export class ComparisonJob {
  readonly sweep: Sweep;
  /** The settings that it varies, with the defaults filled in. */
  readonly experiment: FullExperiment;
  readonly listeners = new Set<() => void>();
  readonly startedAt = performance.now();
  isRunning = true;
  refusal: LabError | null = null;
  readonly #stop = new AbortController();

  /** Starts at once. Throws a `LabError` if the plan is refused, though some refusals come only later. */
  constructor(readonly request: ComparisonRequest) {
    const [{ signal }, { varied, starts }] = [this.#stop, request.plan];
    const onProgress = () => {
      for (const listener of this.listeners) listener();
    };
    const trial = OwnedTrial.start(request.settings);
    const { settings, experiment } = trial;
    trial.free();
    this.experiment = experiment;
    const options = { vary: varyOf(varied), seeds: starts, curves: true, signal, onProgress };
    this.sweep = new Sweep(variantOf({ settings, experiment }), options, KEPT_WEIGHT_BYTES);
    this.sweep
      .run()
      .catch((error) => {
        if (isLabError(error)) this.refusal = error;
        else if (!signal.aborted) throw error;
      })
      .finally(() => {
        this.isRunning = false;
        onProgress();
      });
  }

  get isCancelled(): boolean {
    return this.#stop.signal.aborted && this.sweep.finished < this.sweep.outcomes.length;
  }

  /** Keeps the runs that have finished. */
  cancel(): void {
    this.#stop.abort();
  }
}
