// Reads a table in whatever form it comes, a slice at a time.

import { nextTask } from "../../engine/next-task.js";
import { cleaned, isFilled, isMissing } from "./cells.js";
import { ColumnReader } from "./column-reader.js";
import { decimalMark } from "./decimal-mark.js";
import { gridOf } from "./grid.js";
import { type Line, layoutOf } from "./layout.js";
import { checkSize } from "./limits.js";
import { counterparts, type Precedent, precedentOf } from "./precedent.js";
import { TableError } from "./problems.js";
import { type Body, Rows } from "./rows.js";
import { suggest } from "./suggest.js";
import type { Grid, ReadOptions, Table } from "./types.js";

/** The layout is judged from this many lines. */
const HEAD_LINES = 100;
/** Cells read at once: a few milliseconds' work. */
const SLICE_CELLS = 20_000;

type Source = Uint8Array | ArrayBuffer | string;
/** Reports the share done, and lets other work run. */
type Pause = (share: number) => Promise<void>;

/**
 * Reads CSV, TSV, aligned text, ARFF, xlsx or the patterns of SNNS or FANN, and suggests what to learn from it.
 * Rejects with an error that has a `code` and `values`.
 */
export async function readTable(source: Source, options: ReadOptions = {}): Promise<Table> {
  return readWithPrecedent(source, options, options.like && precedentOf(options.like));
}

/** As `readTable`, with `precedent` in place of the option `like`. */
export async function readWithPrecedent(source: Source, options: ReadOptions, precedent?: Precedent): Promise<Table> {
  const contents = typeof source === "string" || ArrayBuffer.isView(source) ? source : new Uint8Array(source);
  checkSize(contents.length);
  const pause: Pause = async (share) => {
    options.onProgress?.(share);
    await nextTask();
    options.signal?.throwIfAborted();
  };
  await pause(0);
  const grid = await gridOf(contents, options, precedent);
  const rows = await rowsOf(grid, options.header, precedent, (share) => pause(share / 2));
  const body = rows.finish(precedent);
  const readers = readersFor(body, rows, precedent);
  await readCells(readers, body.lines.length, (share) => pause(0.5 + 0.4 * share));

  const given = grid.declared ? "." : options.decimal;
  const numeric = readers.filter((reader) => reader.isNumeric).map((reader) => reader.numbers);
  const { decimal, notes } = given
    ? { decimal: given, notes: [] }
    : decimalMark(numeric, grid.format.separator, precedent);
  const columns = [];
  for (const reader of readers) {
    columns.push(reader.finish(decimal, given !== undefined));
    if (body.lines.length > SLICE_CELLS) await pause(0.9 + (0.1 * (columns.length - 1)) / readers.length);
  }
  await pause(1);
  return {
    columns,
    suggested: suggest(columns),
    notes: [...grid.notes, ...body.notes, ...notes, ...readers.flatMap((reader) => reader.notes)],
    format: { ...grid.format, decimal, header: rows.layout.names !== null },
    sheets: grid.sheets,
  };
}

async function rowsOf(grid: Grid, hasHeader: boolean | undefined, precedent: Precedent | undefined, pause: Pause) {
  const waiting: Line[] = [];
  const begin = () => new Rows(layoutOf(waiting.slice(0, HEAD_LINES), grid, hasHeader, precedent), grid);
  let [rows, number] = [undefined as Rows | undefined, 0];
  for (const batch of grid.batches) {
    await pause(batch.share);
    for (const [i, row] of batch.rows.entries()) {
      number = batch.lines?.[i] ?? number + 1;
      const cells = grid.declared ? row : row.map(cleaned);
      if (cells.some(isFilled)) waiting.push({ number, cells });
    }
    if (waiting.length >= HEAD_LINES) rows ??= begin();
    if (rows) for (const line of waiting.splice(0)) rows.add(line);
  }
  rows ??= begin();
  for (const line of waiting) rows.add(line);
  return rows;
}

/** One for each column that has a name or a value. */
function readersFor({ cells, lines }: Body, { layout, grid }: Rows, precedent?: Precedent): ColumnReader[] {
  const all = cells.map((cells, i) => ({ cells, name: layout.names?.[i] ?? "", attribute: grid.declared?.[i] }));
  // A short test file may have no value in a column that its training file has.
  const isWhole = all.length === precedent?.columns.length;
  const kept = all.filter(({ name, cells }) => isWhole || name !== "" || !cells.every(isMissing));
  if (kept.length < 2) throw new TableError("tableOneColumn");
  const names = kept.map(({ name }) => name);
  const precedents = counterparts(names, precedent);
  return kept.map(
    (column, i) => new ColumnReader({ ...column, title: column.name || `#${i + 1}`, lines, precedent: precedents[i] }),
  );
}

async function readCells(readers: ColumnReader[], rowCount: number, pause: Pause): Promise<void> {
  const step = Math.ceil(SLICE_CELLS / readers.length);
  for (let start = 0; start < rowCount; start += step) {
    await pause(start / rowCount);
    for (const reader of readers) reader.read(start, start + step);
  }
}
