// Reads a table in whatever form it comes, a slice at a time.

import { nextTask } from "../../engine/next-task.js";
import { cleaned, isFilled } from "./cells.js";
import { type Line, layoutOf } from "./layout.js";
import { checkSize } from "./limits.js";
import { Rows } from "./rows.js";
import { suggest } from "./suggest.js";
import { textGrid } from "./text-grid.js";
import type { ReadOptions, Table } from "./types.js";
import { workbookGrid } from "./workbook-grid.js";
import { isZip } from "./zip.js";

/** The layout is judged from this many lines. */
const HEAD_LINES = 100;

/**
 * Reads CSV, TSV, aligned text, ARFF or xlsx, and suggests what to learn from it.
 * Rejects with an error that has a `code` and `values`.
 */
export async function readTable(source: Uint8Array | ArrayBuffer | string, options: ReadOptions = {}): Promise<Table> {
  const contents = typeof source === "string" || ArrayBuffer.isView(source) ? source : new Uint8Array(source);
  checkSize(contents.length);
  const breathe = async (share: number) => {
    options.onProgress?.(share);
    await nextTask();
    options.signal?.throwIfAborted();
  };
  await breathe(0);
  const isWorkbook = typeof contents !== "string" && isZip(contents);
  const grid = isWorkbook ? await workbookGrid(contents, options.sheet) : await textGrid(contents, options);
  const begin = () => new Rows(layoutOf(waiting.slice(0, HEAD_LINES), grid, options.header), grid.format.separator);

  const waiting: Line[] = [];
  let [rows, number] = [undefined as Rows | undefined, 0];
  for (const batch of grid.batches) {
    await breathe(batch.share);
    for (const row of batch.rows) {
      const line = { number: ++number, cells: row.map(cleaned) };
      if (line.cells.some(isFilled)) waiting.push(line);
    }
    if (waiting.length >= HEAD_LINES) rows ??= begin();
    if (rows) for (const line of waiting.splice(0)) rows.add(line);
  }
  rows ??= begin();
  for (const line of waiting) rows.add(line);

  const { columns, notes, decimal } = rows.finish(options.decimal);
  await breathe(1);
  for (const column of columns) if (grid.declared?.outputs.includes(column.name)) column.role = "target";
  return {
    columns,
    suggested: suggest(columns),
    notes: [...grid.notes, ...notes],
    format: { ...grid.format, decimal, header: rows.layout.names !== null },
    sheets: grid.sheets,
  };
}
