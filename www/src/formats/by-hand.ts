// What was done to a run's patterns by hand, which its settings do not show.

import type { Change } from "../engine/types.js";

/** An entry of `changes` in a saved file. */
export type SavedChange = Pick<Change, "training" | "stop" | "table" | "pattern"> & {
  step: number;
  edits?: number[][];
};

export interface PatternsByHand {
  /** Taken out of the data. A point that was moved counts here and in `added`. */
  erased: number;
  added: number;
  /** Presented in place of the pattern in turn. */
  picked: number;
}

export function patternsByHand(changes: readonly SavedChange[]): PatternsByHand {
  const counts = { erased: 0, added: 0, picked: 0 };
  for (const { table, pattern } of changes) {
    counts.erased += table?.remove?.length ?? 0;
    counts.added += table?.insert?.length ?? 0;
    if (pattern) counts.picked++;
  }
  return counts;
}
