// Lines a test table up with its training table.

import type { Coding } from "./coding.js";
import { TableError } from "./problems.js";
import type { Column, Table } from "./types.js";

/** More than any table of classes can have. Beyond it the column is plainly something else. */
const MOST_NAMED = 40;

/** The test table's columns in the table's order: by name where both have names, and else by place. */
export function testColumns(table: Table, test: Table, codings: Coding[]): Column[] {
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
  checkLabels(columns, codings);
  return columns;
}

function checkLabels(columns: Column[], codings: Coding[]): void {
  const isUsed = (row: number) => codings.every(({ index }) => columns[index]?.values[row] !== null);
  const faults = codings.flatMap(({ index, name, categories }) => {
    if (!categories) return [];
    const { values } = columns[index] as Column;
    const unknown = [...new Set(values.filter((v, row) => v !== null && !categories.includes(v) && isUsed(row)))];
    const named = unknown.slice(0, MOST_NAMED).map((label) => String(label).slice(0, 80));
    return unknown.length > 0 ? [{ name, labels: unknown.length > MOST_NAMED ? [...named, "…"] : named }] : [];
  });
  if (!faults[0]) return;
  const labels = faults.map(({ name, labels }) => `${labels.join(", ")} (${name})`).join("; ");
  throw new TableError("testLabel", { labels, column: faults[0].name, label: faults[0].labels[0] as string });
}
