// Which runs are trained together. It affects how soon they finish, and never a result.

import { CoreCohort } from "../../generated/wasm/backprop_lab.js";
import type { Experiment } from "../types.js";
import type { SweepSettings } from "./types.js";

export interface Traits {
  /** Equal for groups whose runs can be in one cohort. */
  kin: string;
  /** How many runs gain from being in one. */
  fewest: number;
  most: number;
  rate: number;
  momentum: number;
  imprintBytes: number;
}

/** Throws if the engine refuses the experiment. */
export function traitsOf(experiment: Experiment, settings: SweepSettings, group: number): Traits {
  const core = CoreCohort.start(experiment, false);
  const [fewest = 1, most = 1, mixesRates, rate = 0, momentum = 0, imprintBytes = 0] = core.traits();
  core.free();
  const { "training.rate": _rate, "training.momentum": _momentum, ...others } = settings;
  return { kin: mixesRates ? JSON.stringify(others) : `${group}`, fewest, most, rate, momentum, imprintBytes };
}

/** Runs by their numbers in cohorts, the earliest first, and small enough to give each of `hands` one. */
export function cohortsOf(runs: number[], groups: Traits[], hands: number): number[][] {
  const share = Math.ceil(runs.length / hands);
  const cohorts: number[][] = [];
  const open = new Map<string, number[]>();
  for (const index of runs) {
    const { kin, fewest, most } = groups[index % groups.length] as Traits;
    const cohort = open.get(kin) ?? [];
    if (cohort.push(index) === 1) cohorts.push(cohort);
    open.set(kin, share >= fewest && cohort.length < Math.min(most, share) ? cohort : []);
  }
  return cohorts;
}
