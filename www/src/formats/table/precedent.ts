// What reading a training file has settled for its test file. Unlike the table, it is small enough to send to a worker.

import { type Extent, extentOf } from "./missing-codes.js";
import { countsOf } from "./spellings.js";
import type { Column, Table, TableFormat } from "./types.js";
import { nameWithUnit } from "./units.js";

export interface ColumnPrecedent extends Pick<Column, "name" | "kind" | "unit" | "missingCodes"> {
  extent?: Extent;
  spellings?: string[];
}

export interface Precedent {
  format: TableFormat;
  /** False where its decimal mark is only the default: in a workbook, or among plain whole numbers. */
  showsDecimal: boolean;
  columns: ColumnPrecedent[];
}

export function precedentOf({ columns, format, notes }: Table): Precedent {
  const hasFractions = columns.some(({ values }) => values.some((value) => typeof value === "number" && value % 1));
  const hasMarks = hasFractions || format.decimal === "," || notes.some(({ code }) => code === "decimalUnclear");
  return { format, showsDecimal: format.separator !== null && hasMarks, columns: columns.map(columnPrecedent) };
}

function columnPrecedent(column: Column): ColumnPrecedent {
  const { name, kind, unit, missingCodes } = column;
  if (column.kind === "number") return { name, kind, unit, missingCodes, extent: extentOf(column.values) };
  return { name, kind, spellings: column.labels?.map(String) ?? [...(countsOf(column.values)?.keys() ?? [])] };
}

export function hasName({ name, unit }: ColumnPrecedent, other: string): boolean {
  return name.toLowerCase() === nameWithUnit(other, unit).toLowerCase();
}

/** The training file's column for each of these: by name where both files have names, and else by place. */
export function counterparts(names: string[], precedent: Precedent | undefined): (ColumnPrecedent | undefined)[] {
  if (!precedent) return [];
  const { columns, format } = precedent;
  if (!format.header || names.every((name) => name === "")) return columns.length === names.length ? columns : [];
  return names.map((name, i) => [columns[i], ...columns].find((column) => column && hasName(column, name)));
}
