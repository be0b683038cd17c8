// Turns the chosen columns of a table into an experiment's data.

import { nextTask } from "../../engine/next-task.js";
import type { Experiment } from "../../engine/types.js";
import { limits } from "../../generated/types.js";
import type { ColumnChoice } from "./choice.js";
import { checkRows } from "./limits.js";
import { TableError } from "./problems.js";
import { areFlags, labelsOf } from "./suggest.js";
import type { Column, Table } from "./types.js";

/** A smaller table, such as a truth table, is learned whole. */
const FEWEST_TO_SPLIT = 40;
const TEST_SHARE = 0.25;
const BATCH_ROWS = 10_000;

export interface DataOptions extends Partial<ColumnChoice> {
  /** Rows to test on, in place of a share of the table's. */
  test?: Table;
}

export interface TableData {
  /** For an experiment's `data`. */
  data: NonNullable<Experiment["data"]>;
  /** The rows that lack a value in a chosen column, counted from 0, in the table and in the test table. */
  leftOut: { rows: number[]; testRows: number[] };
}

/** How a column becomes numbers: as it is, or through its labels. Two labels make one number, and more make one each. */
interface Coding {
  index: number;
  name: string;
  labels: (string | number)[] | null;
}

/** The data for an experiment. What is not chosen is as the table suggests. */
export async function tableData(table: Table, options: DataOptions = {}): Promise<TableData> {
  const { inputs = table.suggested.inputs, targets = table.suggested.targets, test } = options;
  const task = options.task ?? table.suggested.task;
  const { sources, answers } = codingsFor(table.columns, { inputs, targets, task });
  const names = {
    inputs: table.format.header ? sources.flatMap(namesOf) : [],
    targets: table.format.header ? answers.flatMap(namesOf) : [],
    classes: answers[0]?.labels?.map(String) ?? [],
  };

  const patterns = { inputs: [] as number[][], targets: [] as number[][] };
  const append = async (columns: Column[]) => {
    const leftOut: number[] = [];
    const chosen = [...sources, ...answers].map(({ index }) => (columns[index] as Column).values);
    for (let row = 0; row < (chosen[0]?.length ?? 0); row++) {
      if (row % BATCH_ROWS === BATCH_ROWS - 1) await nextTask();
      if (chosen.some((values) => values[row] === null)) leftOut.push(row);
      else {
        patterns.inputs.push(encoded(sources, columns, row));
        patterns.targets.push(encoded(answers, columns, row));
      }
    }
    if (leftOut.length === chosen[0]?.length) throw new TableError("noRows");
    return leftOut;
  };
  const rows = await append(table.columns);
  const ownCount = patterns.inputs.length;
  const testRows = test ? await append(matched(table, test, [...sources, ...answers])) : [];
  checkRows(patterns.inputs.length);

  const split = test
    ? { testRows: Array.from({ length: patterns.inputs.length - ownCount }, (_, i) => ownCount + i) }
    : { testShare: ownCount < FEWEST_TO_SPLIT ? 0 : TEST_SHARE };
  return { data: { ...patterns, ...split, task, names, scale: "standard" }, leftOut: { rows, testRows } };
}

/** Its own name, or else its number, counted from 1. */
export function columnName(columns: Column[], index: number): string {
  return columns[index]?.name || `#${index + 1}`;
}

function codingsFor(columns: Column[], { inputs, targets, task }: ColumnChoice) {
  if (inputs.length === 0) throw new TableError("noInputs");
  if (targets.length === 0) throw new TableError("noTargets");
  const isOneLabel = task === "classification" && targets.length === 1;
  const coding = (index: number, isTarget: boolean): Coding => {
    const [column, name] = [columns[index], columnName(columns, index)];
    if (!column) throw new TableError("noColumn", { column: index });
    if (column.kind === "number" && !(isTarget && isOneLabel)) return { index, name, labels: null };
    if (isTarget && !isOneLabel) throw new TableError("textTarget", { column: name });
    const labels = labelsOf(column);
    if (!labels) throw new TableError("manyLabels", { column: name, max: limits.outputs });
    if (labels.length < 2) throw new TableError("oneClass", { column: name });
    // Targets of 0 and 1, or of ±1, are already as a network wants them, and a course may depend on which.
    return { index, name, labels: areFlags([column]) ? null : labels };
  };
  const [sources, answers] = [inputs.map((i) => coding(i, false)), targets.map((i) => coding(i, true))];
  if (task === "classification" && !isOneLabel && !areFlags(targets.map((i) => columns[i] as Column))) {
    throw new TableError("notFlags");
  }
  const [inputCount, outputCount] = [sources.flatMap(namesOf).length, answers.flatMap(namesOf).length];
  if (inputCount > limits.inputs) throw new TableError("manyInputs", { count: inputCount, max: limits.inputs });
  if (outputCount > limits.outputs) throw new TableError("manyOutputs", { count: outputCount, max: limits.outputs });
  return { sources, answers };
}

function namesOf({ name, labels }: Coding): string[] {
  return labels ? labels.slice(labels.length === 2 ? 1 : 0).map((label) => `${name}: ${label}`) : [name];
}

function encoded(codings: Coding[], columns: Column[], row: number): number[] {
  const numbers: number[] = [];
  for (const { index, name, labels } of codings) {
    const value = columns[index]?.values[row] as string | number;
    if (!labels) {
      numbers.push(value as number);
      continue;
    }
    const place = labels.indexOf(value);
    if (place < 0) throw new TableError("testLabel", { column: name, label: String(value) });
    for (let i = labels.length === 2 ? 1 : 0; i < labels.length; i++) numbers.push(i === place ? 1 : 0);
  }
  // A list that was grown has spare room, which adds up over many rows.
  return numbers.slice();
}

/** The test table's columns in the table's order: by name where both have names, and else by place. */
function matched(table: Table, test: Table, codings: Coding[]): Column[] {
  const columns: Column[] = [];
  const namesIn = ({ columns }: Table) => columns.map(({ name }) => name.toLowerCase());
  const [own, theirs] = [namesIn(table), namesIn(test)];
  const goesByPlace = !table.format.header || !test.format.header || String(own) === String(theirs);
  for (const { index, name } of codings) {
    const place = goesByPlace ? (own.length === theirs.length ? index : -1) : theirs.indexOf(own[index] as string);
    const column = test.columns[place];
    if (!column || column.kind !== table.columns[index]?.kind) throw new TableError("testColumn", { column: name });
    columns[index] = column;
  }
  return columns;
}
