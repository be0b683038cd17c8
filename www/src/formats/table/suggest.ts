// Guesses what a table is meant to teach: which columns are inputs, which are targets, and the task.

import type { Task } from "../../generated/types.js";
import { limits } from "../../generated/types.js";
import type { ColumnChoice, Suggestion } from "./choice.js";
import type { Column } from "./types.js";

const ID_NAME =
  /^(unnamed: ?\d+|#|l\.?p\.?|n[or]\.?|num(b?er)?|row(\.?names?)?|obs|case|rowid)$|(^|[\s_.-])(id|idx|index|indeks|identyfikator)$|^(id|nr)[\s_.-]|^(sample|row|case|record)[\s_.]?(code )?(number|no\.?)$/i;
const CLASS_NAME =
  /^(class(es)?|labels?|species|variety|category|diagnosis|klasa|klasse|etykieta|gatunek|odmiana|kategoria|decyzja)$/i;
const TARGET_NAME = /^(target|outcome|output|out|response|result|cel|wynik|wyjście)$/i;
const NUMBERED_TARGET = /^(y|t|d|out|output|target|wy|wyjście)[\s_]?\d+$/i;
/** Whole numbers with more values than this are a quantity, unless their name says otherwise. */
const MOST_NUMBERED_CLASSES = 10;

/** The different values in order, or null if there are too many for classes. */
export function labelsOf({ values }: Column): (string | number)[] | null {
  const labels = new Set<string | number>();
  for (const value of values) if (value !== null && labels.add(value).size > limits.outputs) return null;
  return [...labels].sort((a, b) => (a < b ? -1 : 1));
}

export function taskFor(columns: Column[], targets: number[]): Task {
  const chosen = targets.map((index) => columns[index] as Column);
  const isClasses = chosen.length > 1 ? areFlags(chosen) : chosen.every((one) => one.kind === "text" || isLabels(one));
  return isClasses ? "classification" : "regression";
}

/** Whether they hold only 0 and 1, or only −1 and 1. */
export function areFlags(columns: Column[]): boolean {
  return [0, -1].some((no) => columns.every(({ values }) => values.every((v) => v === null || v === no || v === 1)));
}

export function suggest(columns: Column[]): Suggestion {
  const choice = choose(columns);
  return { ...choice, target: choice.targets[0] as number };
}

function choose(columns: Column[]): ColumnChoice {
  const at = (index: number) => columns[index] as Column;
  const all = columns.map((_, index) => index);
  const varied = all.filter((i) => (labelsOf(at(i))?.length ?? (at(i).kind === "number" ? 2 : 0)) > 1);
  const unnamed = varied.filter((i) => !isNamedId(at(i)));
  // With just one other column, a count is the x of a curve.
  const usable = unnamed.length > 2 ? unnamed.filter((i) => !isRowNumber(at(i), i)) : unnamed;

  const declared = all.filter((i) => at(i).role === "target");
  const targets = declared.length > 0 ? declared : likelyTargets(columns, usable);
  const task = taskFor(columns, targets);
  // Nothing but one-hot columns: the patterns of an autoencoder.
  if (targets.length > 1 && targets.length === usable.length) return { inputs: targets, targets, task };

  const others = usable.filter((i) => !targets.includes(i));
  const numbers = others.filter((i) => at(i).kind === "number");
  const sound = numbers.filter((i) => !isPatchy(at(i)) && !(/^(year|rok)$/i.test(at(i).name) && labelsOf(at(i))));
  const inputs = [sound, numbers, others].find((list) => list.length > 0) ?? [];
  return { inputs: inputs.slice(0, limits.inputs), targets, task };
}

function likelyTargets(columns: Column[], usable: number[]): number[] {
  const at = (index: number) => columns[index] as Column;
  const named = (pattern: RegExp) => usable.filter((i) => pattern.test(at(i).name));
  const numbered = named(NUMBERED_TARGET);
  const byName = named(CLASS_NAME).at(-1) ?? named(TARGET_NAME).at(-1);
  if (byName !== undefined) return [byName];
  const last = usable.at(-1) ?? columns.length - 1;
  if (numbered.length > 1 && numbered.length < usable.length && numbered.includes(last)) return numbered;
  // Beside a plain x, y is a coordinate.
  const [y] = named(/^x$/i).length > 0 ? [] : named(/^y$/i);
  if (y !== undefined) return [y];

  const oneHot = oneHotEnding(usable.map(at));
  if (oneHot > 0) return usable.slice(-oneHot);
  const candidates = [
    last,
    ...usable.filter((i) => at(i).kind === "text"),
    ...(usable.length > 2 ? usable.slice(0, 1) : []),
  ];
  return [candidates.find((i) => isLabels(at(i))) ?? last];
}

/** How many of the last columns make a one-hot code, or 0. */
function oneHotEnding(columns: Column[]): number {
  for (let count = 2; count <= Math.min(columns.length, limits.outputs); count++) {
    const ending = columns.slice(-count);
    if (!areFlags(ending)) break;
    const isOneHot = ending[0]?.values.every((_, row) => ending.filter(({ values }) => values[row] === 1).length === 1);
    if (isOneHot && (count > 2 || columns.length > 3)) return count;
  }
  return 0;
}

function isLabels(column: Column): boolean {
  const labels = labelsOf(column);
  if (!labels) return false;
  if (labels.length === 2 || CLASS_NAME.test(column.name)) return true;
  if (column.kind === "text") return labels.length < column.values.length;
  return labels.length <= Math.min(MOST_NUMBERED_CLASSES, column.values.length / 2) && labels.every(Number.isInteger);
}

function isNamedId({ name, values }: Column): boolean {
  const isNamedSo = ID_NAME.test(name) || /[a-z]I[Dd]$/.test(name);
  // A body mass index is a measurement.
  return isNamedSo && values.every((value) => typeof value !== "number" || Number.isInteger(value));
}

/** Counting up from 0 or 1; or, in a first column without a name, whole numbers that never repeat. */
function isRowNumber({ name, values }: Column, index: number): boolean {
  if (values.length < 3 || !values.every(Number.isInteger)) return false;
  const first = values[0] as number;
  if ((first === 0 || first === 1) && values.every((value, row) => value === first + row)) return true;
  return index === 0 && name === "" && values.length >= 20 && new Set<unknown>(values).size === values.length;
}

/** So often missing that using it would cost many rows. */
function isPatchy({ values }: Column): boolean {
  let missing = 0;
  for (const value of values) if (value === null) missing++;
  return missing > 0.3 * values.length;
}
