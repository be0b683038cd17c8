// Which runs are trained together. It affects how soon they finish, and never a result.

import { CoreCohort } from "../../generated/wasm/backprop_lab.js";
import type { Experiment } from "../types.js";
import type { SweepSettings } from "./types.js";

/** The engine takes the runs of a small network through it in multiples of this. */
const PACK = 8;

export interface Traits {
  /** Equal for groups whose runs can be in one cohort. */
  kin: string;
  bestSize: number;
  rate: number;
  momentum: number;
  imprintBytes: number;
}

/** Throws if the engine refuses the experiment. */
export function traitsOf(experiment: Experiment, settings: SweepSettings, group: number): Traits {
  const core = CoreCohort.start(experiment, false);
  const [bestSize = 1, mixesRates, rate = 0, momentum = 0, imprintBytes = 0] = core.traits();
  core.free();
  const { "training.rate": _rate, "training.momentum": _momentum, ...others } = settings;
  return { kin: mixesRates ? JSON.stringify(others) : `${group}`, bestSize, rate, momentum, imprintBytes };
}

/** Runs by their numbers in cohorts, the earliest first, and small enough to give each of `hands` one. */
export function cohortsOf(runs: number[], groups: Traits[], hands: number): number[][] {
  const fairSize = PACK * Math.ceil(runs.length / hands / PACK);
  const cohorts: number[][] = [];
  const open = new Map<string, number[]>();
  for (const index of runs) {
    const { kin, bestSize } = groups[index % groups.length] as Traits;
    const cohort = open.get(kin) ?? [];
    if (cohort.push(index) === 1) cohorts.push(cohort);
    open.set(kin, cohort.length < Math.min(bestSize, fairSize) ? cohort : []);
  }
  return cohorts;
}
