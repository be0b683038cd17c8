import { limits } from "../../generated/types.js";
import { TableError } from "./problems.js";

const MOST_MEGABYTES = 20;
export const MOST_COLUMNS = 1000;

/** A file's size can be checked before it is read. */
export function checkSize(bytes: number, megabytes = MOST_MEGABYTES): void {
  if (bytes > megabytes * 2 ** 20) throw new TableError("tableSize", { max: megabytes });
}

export function checkRows(count: number): void {
  if (count > limits.patterns) throw new TableError("tableRows", { max: limits.patterns });
}
