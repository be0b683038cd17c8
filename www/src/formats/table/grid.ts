// Tells what kind of file a table is in, and has it cut into cells.

import { decode } from "../decode.js";
import { arffGrid } from "./arff-grid.js";
import { patternGrid } from "./pattern-grid.js";
import type { Precedent } from "./precedent.js";
import { note, TableError } from "./problems.js";
import { textGrid } from "./text-grid.js";
import type { Grid, ReadOptions } from "./types.js";
import { workbookGrid } from "./workbook-grid.js";
import { isZip } from "./zip.js";

/** How an OpenDocument file begins, and how an xls file or a workbook with a password does. */
const OTHER_SPREADSHEET = /^(PK.{28}mimetypeapplication\/vnd\.oasis|\xd0\xcf.\xe0\xa1\xb1)/s;

export async function gridOf(source: Uint8Array | string, options: ReadOptions, precedent?: Precedent): Promise<Grid> {
  if (typeof source === "string") return gridIn(source, options);
  if (OTHER_SPREADSHEET.test(String.fromCharCode(...source.subarray(0, 80)))) throw new TableError("tableSpreadsheet");
  if (isZip(source)) return workbookGrid(source, options.sheet);
  const { text, encoding } = await textOf(source, options.encoding, precedent?.format.encoding);
  const grid = gridIn(text, options);
  grid.format.encoding = encoding;
  if (text.includes("\uFFFD")) grid.notes.unshift(note("encodingFaulty", { encoding }));
  else if (!options.encoding && isCodePage(encoding)) grid.notes.unshift(note("encodingGuessed", { encoding }));
  return grid;
}

const isCodePage = (encoding: string) => !encoding.startsWith("utf");

async function textOf(bytes: Uint8Array, given?: string | null, inTraining?: string | null) {
  const decoded = await decode(bytes, given).catch((error) => {
    throw given && error instanceof RangeError ? new TableError("tableEncoding", { encoding: given }) : error;
  });
  // In another code page than its training file, a test file would have other labels.
  const follows = !given && inTraining && isCodePage(inTraining) && isCodePage(decoded.encoding);
  return follows ? decode(bytes, inTraining) : decoded;
}

function gridIn(source: string, options: ReadOptions): Grid {
  const text = source
    .replace(/^\uFEFF/, "")
    .replace(/\r+\n?/g, (end) => (end.endsWith("\n") ? "\n" : "\n".repeat(end.length)));
  if (text.includes("\0") || /^\s*(%PDF-|<[!?a-z][^>]*>\s*<|[[{]\s*["[{])/i.test(text))
    throw new TableError("tableKind");
  return arffGrid(text) ?? patternGrid(text) ?? textGrid(text, options.separator);
}
