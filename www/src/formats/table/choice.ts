import type { Task } from "../../generated/types.js";

/** What to learn from what, as indices of columns. */
export interface ColumnChoice {
  inputs: number[];
  targets: number[];
  task: Task;
}

export interface Suggestion extends ColumnChoice {
  /** The first of `targets`. */
  target: number;
}
