// The cells of one sheet of an xlsx workbook.

import { strFromU8, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { checkCells } from "./limits.js";
import { note, TableError } from "./problems.js";
import { sheetArea } from "./sheet-area.js";
import type { Batch, Cell, Grid } from "./types.js";
import { xmlParts } from "./zip.js";

const BATCH_ROWS = 1000;

export async function workbookGrid(bytes: Uint8Array, wanted?: string | null): Promise<Grid> {
  const sheets = await sheetsOf(bytes);
  const longEnough = sheets.find(({ data }) => data.length > 1 && (data[0]?.length ?? 0) > 1) ?? sheets[0];
  const chosen = wanted ? sheets.find(({ sheet }) => sheet === wanted) : longEnough;
  if (!chosen) throw new TableError("tableSheet", { sheet: wanted ?? "" });
  const { sheet, data } = chosen;
  return {
    batches: batchesOf(data),
    format: { encoding: null, separator: null, sheet },
    sheets: sheets.map(({ sheet }) => sheet),
    notes: sheets.length > 1 && !wanted ? [note("sheetChosen", { count: sheets.length, sheet })] : [],
  };
}

async function sheetsOf(bytes: Uint8Array) {
  try {
    const parts = xmlParts(bytes);
    checkCells(Object.values(parts).reduce((cells, part) => cells + sheetArea(strFromU8(part)), 0));
    // Left to itself the reader inflates large sheets in a worker, which Node lacks and a strict page forbids.
    const sheets = await readWorkbook(zipSync(parts, { level: 0 }).buffer as ArrayBuffer);
    // A sheet that is a chart has no data, whatever the reader's types say.
    return sheets.filter(({ data }) => data);
  } catch (error) {
    throw error instanceof TableError ? error : new TableError("tableKind");
  }
}

function* batchesOf(rows: unknown[][]): Generator<Batch> {
  for (let start = 0; start < rows.length; start += BATCH_ROWS) {
    const batch = rows.slice(start, start + BATCH_ROWS);
    yield { rows: batch.map((row) => row.map(cellOf)), share: (start + batch.length) / rows.length };
  }
}

function cellOf(value: unknown): Cell {
  if (value instanceof Date) return value.toJSON()?.replace("T00:00:00.000Z", "") ?? "";
  return typeof value === "number" && Number.isFinite(value) ? value : String(value ?? "");
}
