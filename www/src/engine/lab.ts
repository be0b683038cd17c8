import { CoreRun } from "../generated/wasm/backprop_lab.js";
import { loadCore } from "./core.js";
import { Run } from "./run.js";
import type { Experiment } from "./types.js";

export interface StartOptions {
  /** Records curves and checkpoints, at the cost of measuring every epoch. */
  history?: boolean;
}

export interface Lab {
  /** Readies an experiment, untrained. Throws a `LabError` if a setting is refused. */
  start(experiment?: Experiment, options?: StartOptions): Run;
}

/** Loads the engine, once however often it is called. */
export async function load(): Promise<Lab> {
  await loadCore();
  return { start };
}

function start(experiment: Experiment = {}, { history }: StartOptions = {}): Run {
  const core = CoreRun.start(experiment);
  if (history) core.keepHistory();
  return new Run(core);
}
