// A run's history as columns, and the curves that earlier runs leave behind.

import type { Experiment, FullExperiment } from "../engine/types.js";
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

/** What was changed at one step of a run. */
export interface Mark {
  step: number;
  /** Null where only weights or patterns were edited. */
  settings: Experiment | null;
  /** Whether patterns were edited. */
  isTable: boolean;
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

const COLUMNS = 7;

export function samplesOf(trial: Trial): Sample[] {
  const table = trial.core.history();
  return Array.from({ length: table.length / COLUMNS }, (_, row) => {
    const cell = (column: number) => table[row * COLUMNS + column] as number;
    return {
      epoch: cell(0),
      trainLoss: cell(1),
      trainAccuracy: cell(2),
      trainWorst: cell(3),
      testLoss: cell(4),
      testAccuracy: cell(5),
    };
  });
}

export function marksOf(trial: Trial): Mark[] {
  return trial.core.changes();
}
