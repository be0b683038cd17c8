// Which runs are trained together. It affects how soon they finish, and never a result.

import { CoreCohort } from "../../generated/wasm/backprop_lab.js";
import type { Experiment } from "../types.js";
import type { SweepSettings } from "./types.js";

/** The engine takes the runs of a small network through it in multiples of this. */
const PACK = 16;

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

/** The numbers of all runs in cohorts, the earliest starts first, and small enough to give each of `hands` one. */
export function cohortsOf(groups: Traits[], starts: number, hands: number): number[][] {
  const runs = groups.length * starts;
  const fairSize = PACK * Math.ceil(runs / hands / PACK);
  const cohorts: number[][] = [];
  const open = new Map<string, number[]>();
  for (let index = 0; index < runs; index++) {
    const { kin, bestSize } = groups[index % groups.length] as Traits;
    const cohort = open.get(kin) ?? [];
    if (cohort.push(index) === 1) cohorts.push(cohort);
    open.set(kin, cohort.length < Math.min(bestSize, fairSize) ? cohort : []);
  }
  return cohorts;
}
