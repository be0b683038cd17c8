// A table of one's own, as the page holds it: read from the engine at most once, and shared by the runs made on it.

import type { Lab } from "../engine/lab.js";
import { Run } from "../engine/run.js";
import type { Experiment } from "../engine/types.js";
import { CoreRun } from "../generated/wasm/backprop_lab.js";

export interface Patterns {
  inputs: number[][];
  targets: number[][];
}

export function patternsOf({ data }: Experiment): Patterns | null {
  return data?.inputs?.length && data.targets ? { inputs: data.inputs, targets: data.targets } : null;
}

export function withPatterns<T extends Experiment>(experiment: T, patterns: Partial<Patterns> | null): T {
  return patterns ? { ...experiment, data: { ...experiment.data, ...patterns } } : experiment;
}

/** As `lab.start`, but quick on a large table. Its rows must be of equal length. */
export function startQuickly(lab: Lab, experiment: Experiment): Run {
  const patterns = patternsOf(experiment);
  if (!patterns) return lab.start(experiment);
  const { inputs, targets } = patterns;
  const rest = withPatterns(experiment, { inputs: undefined, targets: undefined });
  return new Run(CoreRun.startOnTable(rest, inputs.length, flattened(inputs), flattened(targets)));
}

/** Each edit of the network starts a run on the same rows, which are replaced and never altered. */
const flat = new WeakMap<number[][], Float64Array>();

function flattened(rows: number[][]): Float64Array {
  const known = flat.get(rows);
  if (known) return known;
  const values = new Float64Array(rows.length * (rows[0]?.length ?? 0));
  let at = 0;
  // Adding zero turns −0 into 0, as the engine does with lists.
  for (const row of rows) for (const value of row) values[at++] = value + 0;
  flat.set(rows, values);
  return values;
}
