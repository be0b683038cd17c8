// A run's history as columns, and the curves that earlier runs leave behind.

import type { FullExperiment } from "../engine/types.js";
import type { Histogram } from "../generated/types.js";
import type { Trial } from "./trial.js";

/** One epoch's scores. NaN where there is none. */
export interface Sample {
  epoch: number;
  trainLoss: number;
  trainAccuracy: number;
  trainWorst: number;
  testLoss: number;
  testAccuracy: number;
}

/** The curves of a run that has been replaced. */
export interface Ghost {
  samples: Sample[];
  experiment: FullExperiment;
  /** Its way through weight space, which only the engine reads. */
  path: Float32Array;
  widths: number[];
  histogram: Histogram;
}

export function samplesOf(trial: Trial): Sample[] {
  const { epoch, train, test } = trial.core.history();
  return [...epoch].map((epoch, row) => ({
    epoch,
    trainLoss: train.loss[row] as number,
    trainAccuracy: train.accuracy[row] as number,
    trainWorst: train.worst[row] as number,
    testLoss: test.loss[row] as number,
    testAccuracy: test.accuracy[row] as number,
  }));
}
