// Finds where the data begins among a table's first lines, and what its columns are called.

import { commonest, isFilled, isNumber, isWord } from "./cells.js";
import { MOST_COLUMNS } from "./limits.js";
import { TableError } from "./problems.js";
import type { Cell, Grid } from "./types.js";

export interface Line {
  number: number;
  cells: Cell[];
}

export interface Layout {
  width: number;
  /** The columns that seem to hold numbers. */
  numeric: number[];
  names: string[] | null;
  header: Line | undefined;
  /** The number of the first line of data. */
  start: number;
}

export function layoutOf(lines: Line[], { declared, comment }: Grid, hasHeader?: boolean): Layout {
  if (lines.length === 0) throw new TableError("tableEmpty");
  const lengths = lines.map(({ cells }) => cells.length);
  const width = declared?.names.length ?? commonest(lengths.filter((length) => length > 1));
  if (width < 2 || lengths.filter((length) => length > 1).length < lines.length / 5)
    throw new TableError("tableOneColumn");
  if (width > MOST_COLUMNS) throw new TableError("tableColumns", { max: MOST_COLUMNS });

  const even = lines.filter(({ cells }) => cells.length === width);
  const body = even.slice(even.length >> 1);
  const numeric = Array.from({ length: width }, (_, column) => column).filter((column) => {
    const cells = body.map(({ cells }) => cells[column] as Cell);
    return cells.filter(isNumber).length > cells.filter(isWord).length;
  });
  if (declared) return { width, numeric, names: declared.names, header: undefined, start: 0 };

  const hasRowNames = new Set(body.map(({ cells }) => cells[0])).size === body.length;
  const namesIn = (cells: Cell[] | undefined, mayBeShort: boolean) => {
    const names = cells?.map((cell) => String(cell).replace(/\s+/g, " ")) ?? [];
    while (names.length > width && names.at(-1) === "") names.pop();
    // R leaves out the name of its row names; a header may also just lack the data's trailing separator.
    if (names.length === width - 1 && body.every(({ cells }) => cells.at(-1) === "")) names.push("");
    if (names.length === width - 1 && mayBeShort) names.unshift("");
    const used = names.length === width ? names : names.filter(isFilled);
    return used.length === width ? used : null;
  };
  const isData = ({ cells }: Line) => {
    if (numeric.length === 0) return cells.length === width && cells.filter(isFilled).length > 1;
    const [numbers = 0, words = 0] = [isNumber, isWord].map((is) => numeric.filter((i) => is(cells[i] ?? "")).length);
    return cells.length >= width && numbers > words && cells.filter(isFilled).length > 1;
  };
  const first = Math.max(0, lines.findIndex(isData));
  const top = lines[first] as Line;
  const fromTop = { width, numeric, names: null, header: undefined, start: top.number };
  if (hasHeader === false) {
    // Asked for no header, what looked like one is data.
    const above = lines[first - 1];
    return above?.cells.length === width ? { ...fromTop, start: above.number } : fromTop;
  }

  // A title has fewer cells than the names, and a row of units repeats itself.
  const variety = ({ cells }: Line) => new Set(cells.filter(isWord)).size;
  const header = lines
    .slice(0, first)
    .filter((line) => namesIn(line.cells, hasRowNames) && variety(line) > 0)
    .filter(({ cells }) => cells.slice(1).some(isFilled))
    .sort((a, b) => variety(a) - variety(b))
    .at(-1);
  if (header) {
    // The first rows may be too damaged to have been recognised, but under a header one number is enough.
    const next = lines.find(
      ({ number, cells }) => number > header.number && numeric.some((i) => isNumber(cells[i] ?? "")),
    );
    return { ...fromTop, header, names: namesIn(header.cells, true), start: (next ?? top).number };
  }

  const commented = namesIn(comment, false);
  if (commented && !commented.every(isNumber)) return { ...fromTop, names: commented };
  if (!(hasHeader || numeric.length === 0 || isCounting(top.cells))) return fromTop;
  return { ...fromTop, header: top, names: namesIn(top.cells, true), start: top.number + 1 };
}

/** pandas names its columns 0, 1, 2 unless told otherwise. */
function isCounting(cells: Cell[]): boolean {
  const names = cells[0] === "" ? cells.slice(1) : cells;
  return names.length > 2 && names.every((cell, i) => String(cell) === String(i));
}
