// A group's runs as statistics. No run is left out of any, except where the name says so.

import type { Metrics, Status } from "../../generated/types.js";
import { curveEpochs, spread } from "../../generated/wasm/backprop_lab.js";
import type { Outcome } from "./runner.js";
import type { CurvePoint, Spread, SweepGroup, SweepSettings } from "./types.js";

/** The runs of a group all have a value, or all lack it. */
function spreadOf<Run>(runs: Run[], value: (run: Run) => number | null | undefined): Spread | null {
  if (runs[0] === undefined || Number.isNaN(value(runs[0]) ?? Number.NaN)) return null;
  const values = new Float64Array(runs.length);
  for (let index = 0; index < runs.length; index++) values[index] = value(runs[index] as Run) as number;
  const [min = 0, lower = 0, median = 0, upper = 0, max = 0, mean = 0] = spread(values);
  return { min, lower, median, upper, max, mean };
}

export function summarise(settings: SweepSettings, outcomes: Outcome[], hasTolerance: boolean): SweepGroup {
  const runs = outcomes.map(({ metrics }) => metrics);
  const ending = (wanted: Status) => runs.filter(({ status }) => status === wanted);
  const final = (of: (run: Metrics) => number | null | undefined, ifDiverged: number) =>
    spreadOf(runs, (run) => (run.status === "diverged" && typeof of(run) === "number" ? ifDiverged : of(run)));
  const solved = ending("solved");
  return {
    settings,
    count: runs.length,
    solved: solved.length,
    unsolved: ending("limit").length,
    diverged: ending("diverged").length,
    epochs: hasTolerance ? spreadOf(runs, ({ status, epoch }) => (status === "solved" ? epoch : Infinity)) : null,
    solvedEpochs: spreadOf(solved, ({ epoch }) => epoch),
    trainLoss: final(({ train }) => train.loss, Infinity),
    testLoss: final(({ test }) => test?.loss, Infinity),
    trainAccuracy: final(({ train }) => train.accuracy, 0),
    testAccuracy: final(({ test }) => test?.accuracy, 0),
  };
}

/** Yields after each point, since all of them together can take longer than a frame. */
export function* curveOf(outcomes: Outcome[], limit: number): Generator<void, CurvePoint[]> {
  const curve: CurvePoint[] = [];
  for (const epoch of outcomes.length > 0 ? curveEpochs(limit) : []) {
    const column = (part: number) => spreadOf(outcomes, ({ losses }) => losses?.[2 * curve.length + part]);
    curve.push({ epoch, train: column(0) as Spread, test: column(1) });
    yield;
  }
  return curve;
}
