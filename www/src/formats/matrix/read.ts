// Reads a matrix or a vector of a known size from text that was typed or pasted. Both throw a `MatrixError`.

import { range } from "../../engine/range.js";
import { parseNumber } from "../../i18n/parse-number.js";
import { findRows, type Rows } from "./notation.js";
import { MatrixError } from "./problems.js";

type Matrix = number[][];

/** Rows must be as wanted. Only a list that has none is cut into rows. */
export function readMatrix(text: string, rows: number, columns: number): Matrix {
  return read(text, rows === 1 || columns === 1, (found, isList) => {
    const size = sizeOf(found);
    const numbers = found.flat();
    if (isList && numbers.length !== rows * columns) throw new MatrixError({ code: "count", actual: numbers.length });
    if (isList || (size.rows === rows && size.columns === columns))
      return range(rows).map((row) => numbers.slice(row * columns, (row + 1) * columns));
    throw new MatrixError({ code: size.rows === columns && size.columns === rows ? "transposed" : "shape", ...size });
  });
}

/** It may be written as a row or as a column. */
export function readVector(text: string, length: number): number[] {
  return read(text, true, (found) => {
    const size = sizeOf(found);
    const numbers = found.flat();
    if (size.rows > 1 && size.columns > 1) throw new MatrixError({ code: "notVector", ...size });
    if (numbers.length !== length) throw new MatrixError({ code: "count", actual: numbers.length });
    return numbers;
  });
}

/** `accept` gives the result, or throws if the numbers are not of the size wanted. */
function read<T>(text: string, isVector: boolean, accept: (found: Matrix, isList: boolean) => T): T {
  const { rows: lines, notation, mayBeWrapped, factor = 1, isTransposed } = findRows(text);
  if (!lines.some((line) => line.trim())) throw new MatrixError({ code: "empty" });
  // A wrapped list looks like a matrix in MATLAB, so it is taken only where no such matrix could be meant.
  const rows = mayBeWrapped && isVector ? [lines.join(" ")] : lines;
  const readWith = (comma: Comma) => {
    const found = rows.map((row) => cellsOf(row, comma).map((cell) => numberIn(cell, factor)));
    if (isTransposed) return accept(transposed(found), false);
    return accept(found, found.length === 1 && (notation === "bare" || notation === "bracketed"));
  };
  const [likely, possible] = meaningsOfComma(rows, notation);
  try {
    return readWith(likely);
  } catch (error) {
    if (!possible || !succeeds(() => readWith(possible))) throw error;
    throw new MatrixError({ code: "comma", text: rows.find((row) => row.includes(",")) as string });
  }
}

type Comma = "decimal" | "separator";

/**
 * What a comma between digits means. Where the text does not show it, as in a lone "1,5", the second meaning is
 * possible too. That one is never used: if it alone gives the size wanted, the user is asked.
 */
function meaningsOfComma(rows: string[], notation: Rows["notation"]): [Comma, Comma?] {
  const withComma = rows.flatMap((row) => cellsOf(row, "decimal")).filter((cell) => cell.includes(","));
  if (withComma.length === 0) return ["decimal"];
  // No list has a number such as 05.
  if (withComma.some((cell) => /\d,0\d/.test(cell))) return ["decimal"];
  if (withComma.some((cell) => Number.isNaN(parseNumber(cell)))) return ["separator"];
  // Spaces or tabs separate the numbers, so commas do not.
  if (notation === "latex" || rows.some((row) => /[\d.]\s+[^\s,]/.test(row))) return ["decimal"];
  if (notation === "nested") return ["separator"];
  return notation === "bare" ? ["decimal", "separator"] : ["separator", "decimal"];
}

function cellsOf(row: string, comma: Comma): string[] {
  const cells = row.replace(/^ +|,? *$/g, "");
  if (cells.includes("\t")) return cells.split(/,?\t/);
  return cells.split(comma === "decimal" ? / *, +| +/ : / *, *| +/);
}

function numberIn(cell: string, factor: number): number {
  if (cell.trim() === "") throw new MatrixError({ code: "emptyCell" });
  const value = parseNumber(cell);
  if (!Number.isFinite(value)) throw new MatrixError({ code: "notNumber", text: cell.trim() });
  return factor === 1 ? value : Number((value * factor).toPrecision(15));
}

/** Throws if the rows differ in length. */
function sizeOf(matrix: Matrix): { rows: number; columns: number } {
  const first = matrix[0]?.length ?? 0;
  for (const [row, { length }] of matrix.entries()) {
    if (length !== first) throw new MatrixError({ code: "ragged", row: row + 1, length, first });
  }
  return { rows: matrix.length, columns: first };
}

function transposed(matrix: Matrix): Matrix {
  return range(sizeOf(matrix).columns).map((column) => matrix.map((row) => row[column] as number));
}

function succeeds(action: () => unknown): boolean {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}
