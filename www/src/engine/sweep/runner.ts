// Trains a queue of runs in slices. Workers and the main thread both use it, so they cannot disagree.

import type { Metrics } from "../../generated/types.js";
import { CoreRun, curveEpochs } from "../../generated/wasm/backprop_lab.js";
import type { Experiment } from "../types.js";

/** Runs are numbered start by start, so that all groups fill at the same pace. */
export interface Work {
  /** One for each group, with an epoch limit. */
  experiments: Experiment[];
  seeds: readonly number[];
  hasCurves: boolean;
  /** The runs numbered below this keep their final weights. */
  imprints: number;
}

export interface Outcome {
  index: number;
  metrics: Metrics;
  /** The training and the test loss at each of the curve's epochs. */
  losses: Float32Array | null;
  imprint: Float32Array | null;
}

export interface Report {
  outcomes: Outcome[];
  /** How far the run under way is towards its epoch limit. */
  share: number;
}

export class Runner {
  readonly queue: number[] = [];
  #current: { core: CoreRun; limit: number; epochs: Uint32Array; losses: Float32Array; done: number } | null = null;

  constructor(readonly work: Work) {}

  advance(milliseconds: number): Report {
    const deadline = performance.now() + milliseconds;
    const outcomes: Outcome[] = [];
    for (let left = milliseconds; left > 0 && this.queue.length > 0; left = deadline - performance.now()) {
      const index = this.queue[0] as number;
      this.#current ??= this.#start(index);
      const run = this.#current;
      const { core, epochs, losses } = run;
      run.done = core.follow(epochs, losses, run.done, left);
      if (run.done < epochs.length) return { outcomes, share: core.epoch() / (run.limit + 1) };
      outcomes.push({
        index,
        metrics: core.measure(Infinity),
        losses: this.work.hasCurves ? losses : null,
        imprint: index < this.work.imprints ? core.imprint() : null,
      });
      this.queue.shift();
      this.free();
    }
    return { outcomes, share: 0 };
  }

  /** Drops the progress of the run under way. */
  free(): void {
    this.#current?.core.free();
    this.#current = null;
  }

  #start(index: number) {
    const experiment = experimentAt(this.work, index);
    const limit = experiment.stop?.epochs as number;
    const epochs = this.work.hasCurves ? curveEpochs(limit) : Uint32Array.of(limit);
    return { core: CoreRun.start(experiment), limit, epochs, losses: new Float32Array(2 * epochs.length), done: 0 };
  }
}

export function experimentAt({ experiments, seeds }: Work, index: number): Experiment {
  return { ...experiments[index % experiments.length], seed: seeds[Math.floor(index / experiments.length)] };
}
