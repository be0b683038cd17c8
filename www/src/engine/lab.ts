import { loadCore } from "./core.js";
import { type OpenOptions, open } from "./replay.js";
import { Run, startCore } from "./run.js";
import { sweep } from "./sweep/sweep.js";
import type { SweepOptions, SweepResult } from "./sweep/types.js";
import type { Experiment, StartOptions } from "./types.js";

export interface Lab {
  /** Readies an experiment, untrained. Throws a `LabError` if a setting is refused. */
  start(experiment?: Experiment, options?: StartOptions): Run;
  /**
   * Replays a link, a whole address, a TensorFlow Playground link or the text of a saved file, in short slices.
   * Rejects with a `LabError` if it, or an option, is refused. `run.notes` says what was repaired, ignored or clamped.
   */
  open(source: string, options?: OpenOptions): Promise<Run>;
  /**
   * Trains every combination of some settings from the same starts, on all cores. Rejects with a `LabError`, before
   * any training, if one of them is refused.
   */
  sweep(experiment?: Experiment, options?: SweepOptions): Promise<SweepResult>;
}

/** Loads the engine, once however often it is called. */
export async function load(): Promise<Lab> {
  await loadCore();
  return { start, open, sweep };
}

function start(experiment: Experiment = {}, { history }: StartOptions = {}): Run {
  const core = startCore(experiment);
  if (history) core.keepHistory();
  return new Run(core);
}
