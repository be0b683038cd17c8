import { limits } from "../../generated/types.js";
import { TableError } from "./problems.js";

const MOST_MEGABYTES = 20;
/** A table at the limit of size takes several times as much as XML. */
const MOST_UNPACKED_MEGABYTES = 150;
const MOST_COLUMNS = 1000;
/** Titles, footnotes and summaries that a table at the limit of rows may have besides. */
export const SPARE_LINES = 100;
/** Empty ones too, which cost a file nothing. The largest table that an experiment can use is within it. */
const MOST_CELLS = 20_000_000;

/** A file's size can be checked before it is read. */
export function checkSize(bytes: number): void {
  if (bytes > MOST_MEGABYTES * 2 ** 20) throw new TableError("tableSize", { max: MOST_MEGABYTES });
}

export function checkUnpackedSize(bytes: number): void {
  if (bytes > MOST_UNPACKED_MEGABYTES * 2 ** 20)
    throw new TableError("tableUnpacked", { max: MOST_UNPACKED_MEGABYTES });
}

export function checkRows(count: number): void {
  if (count > limits.patterns) throw new TableError("tableRows", { max: limits.patterns });
}

export function checkColumns(count: number): void {
  if (count > MOST_COLUMNS) throw new TableError("tableColumns", { max: MOST_COLUMNS });
}

export function checkCells(count: number): void {
  if (count > MOST_CELLS) throw new TableError("tableCells", { max: MOST_CELLS });
}
