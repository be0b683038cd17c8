// Which runs are trained together. It affects how soon they finish, and never a result.

import type { CohortTraits } from "../../generated/types.js";
import { CoreCohort } from "../../generated/wasm/backprop_lab.js";
import { splitTables } from "../flat-tables.js";
import type { Experiment } from "../types.js";
import type { SweepSettings } from "./types.js";

export interface Traits extends CohortTraits {
  /** Equal for groups whose runs can be in one cohort. */
  cohortKey: string;
}

/** Throws if the engine refuses the experiment. */
export function startCohort(experiment: Experiment, hasCurves: boolean): CoreCohort {
  const { rest, tables } = splitTables(experiment);
  return CoreCohort.start(rest, tables, hasCurves);
}

export function traitsOf(experiment: Experiment, settings: SweepSettings): Traits {
  const core = startCohort(experiment, false);
  const traits = core.traits();
  core.free();
  const { "training.rate": _rate, "training.momentum": _momentum, ...others } = settings;
  return { ...traits, cohortKey: JSON.stringify(others) };
}

/** Runs by their numbers in cohorts, the earliest first, and small enough to give each of `workers` one. */
export function cohortsOf(runs: number[], groups: Traits[], workers: number): number[][] {
  const share = Math.ceil(runs.length / workers);
  const cohorts: number[][] = [];
  const open = new Map<string, number[]>();
  for (const index of runs) {
    const { cohortKey, fewest, most } = groups[index % groups.length] as Traits;
    const cohort = open.get(cohortKey) ?? [];
    if (cohort.push(index) === 1) cohorts.push(cohort);
    open.set(cohortKey, share >= fewest && cohort.length < Math.min(most, share) ? cohort : []);
  }
  return cohorts;
}
