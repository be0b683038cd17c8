// Recognises the table that `dataTable` exports, so that it reads back as the task that it came from.

import { range } from "../../engine/range.js";
import type { ColumnChoice } from "./choice.js";
import { areFlags } from "./profile.js";
import type { Column } from "./types.js";

export interface OwnExport extends ColumnChoice {
  /** The column that names each row's class, in a classification. */
  classColumn: number | null;
}

/** Its columns are row, part, the inputs, the targets, a prediction of each, and perhaps class and predicted class. */
export function ownExport(columns: Column[]): OwnExport | null {
  const names = columns.map(({ name }) => name);
  if (names[0] !== "row" || names[1] !== "part") return null;
  const isPrediction = (name = "") => name.startsWith("predicted ");
  const hasClasses = /^class( \(\d+\))?$/.test(names.at(-2) ?? "") && isPrediction(names.at(-3));
  const end = names.length - (hasClasses ? 2 : 0);
  let count = 0;
  while (isPrediction(names[end - 1 - count])) count++;
  const firstTarget = end - 2 * count;
  if (count === 0 || firstTarget < 3) return null;
  const targets = range(count).map((i) => firstTarget + i);
  // Several answers of yes or no, as an adder's, make no one class to name.
  const areAnswers = count > 1 && areFlags(targets.map((index) => (columns[index] as Column).values));
  return {
    inputs: range(firstTarget).slice(2),
    targets,
    task: hasClasses || areAnswers ? "classification" : "regression",
    classColumn: hasClasses ? end : null,
  };
}

/** The names that an export gives the classes of these targets. None if it merely numbers them. */
export function exportedClasses(columns: Column[], targets: number[]): string[] {
  const own = ownExport(columns);
  if (!own?.classColumn || String(own.targets) !== String(targets)) return [];
  const flags = targets.map((index) => (columns[index] as Column).values as number[]);
  const rows = flags.map((values) => values.indexOf(1));
  if (flags.length === 1) rows.unshift(flags[0]?.findIndex((value) => value !== 1) ?? -1);
  const { values } = columns[own.classColumn] as Column;
  const classes = rows.map((row) => String(values[row] ?? ""));
  const numbered = flags.length === 1 ? rows.map((row) => flags[0]?.[row]) : rows.map((_, i) => i + 1);
  const isNamed = !classes.includes("") && new Set(classes).size === rows.length;
  return isNamed && String(classes) !== String(numbered) ? classes : [];
}

/** Whether it says which rows train and which test, as an export's `part` does. */
export function isPart({ values }: Column): boolean {
  return values.every((value) => value === "train" || value === "test") && values.includes("train");
}
