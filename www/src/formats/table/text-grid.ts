// Cuts text into cells: CSV, TSV, aligned columns and ARFF.

/// <reference path="./papaparse.d.ts" />

import Papa from "papaparse";
import { decode } from "../decode.js";
import { cleaned, commonest, isFilled, isMissing, isNumber } from "./cells.js";
import { checkRows } from "./limits.js";
import { note, TableError } from "./problems.js";
import { type Batch, type Grid, type ReadOptions, SEPARATORS, type Separator } from "./types.js";

/** Characters parsed at once: a few milliseconds' work. */
const BATCH_SIZE = 1 << 15;
const SAMPLE_LINES = 100;
/** Titles and footnotes that a table at the limit of rows may have besides. */
const SPARE_LINES = 100;
/** A spreadsheet's error, such as #N/A, is no comment. */
const COMMENT = /^[ \t]*(?:#(?![A-Z/0]+[!?]|N\/[AD])|%|\/\/)(.*)$/gm;

const DELIMITERS = { tab: "\t", semicolon: ";", bar: "|", comma: ",", spaces: "\t", gaps: "\t" };
const RUNS: Partial<Record<Separator, RegExp>> = {
  spaces: /((?<![^\s"])"[^"]*")|[ \t]+/g,
  gaps: /((?<![^\s"])"[^"]*")|[ \t]{2,}/g,
};

export async function textGrid(source: Uint8Array | string, options: ReadOptions): Promise<Grid> {
  const { encoding, notes, ...decoded } =
    typeof source === "string" ? { text: source, encoding: null, notes: [] } : await textOf(source, options.encoding);
  let text = decoded.text
    .replace(/^\uFEFF/, "")
    .replace(/\r+\n?/g, (end) => (end.endsWith("\n") ? "\n" : "\n".repeat(end.length)));
  if (text.includes("\0") || /^\s*(%PDF-|<[!?a-z][^>]*>\s*<|[[{]\s*["[{])/i.test(text))
    throw new TableError("tableKind");

  const arff = /^[ \t]*@attribute\s/im.test(text.slice(0, 1 << 18)) ? readArff(text) : null;
  text = arff?.data ?? text;
  const quote = arff && text.includes("'") && !text.includes('"') ? "'" : '"';
  const bare = text.replace(COMMENT, "");
  checkRows(countLines(bare) - SPARE_LINES);

  const start = Math.max(0, bare.search(/\S/));
  const separator = options.separator ?? likeliestSeparator(bare.slice(start, start + 8 * BATCH_SIZE), quote);
  const linesAbove = bare.slice(0, start).split("\n").length - 1;
  const comment = text
    .split("\n", linesAbove)
    .findLast((line) => line.trim())
    ?.replace(COMMENT, "$1");
  return {
    batches: batchesOf(bare, separator, quote),
    format: { encoding, separator, sheet: null },
    sheets: [],
    declared: arff?.declared,
    comment: comment
      ? parse(prepared(comment, separator), separator, quote).data[0]?.map((name) => name.trim())
      : undefined,
    notes,
  };
}

async function textOf(bytes: Uint8Array, given?: string | null) {
  const { text, encoding } = await decode(bytes, given).catch((error) => {
    throw given && error instanceof RangeError ? new TableError("tableEncoding", { encoding: given }) : error;
  });
  if (text.includes("\uFFFD")) return { text, encoding, notes: [note("encodingFaulty", { encoding })] };
  return { text, encoding, notes: given || encoding.startsWith("utf") ? [] : [note("encodingGuessed", { encoding })] };
}

/** The header's lines are kept as empty ones, so that the rest keep their numbers. */
function readArff(text: string) {
  const start = /^[ \t]*@data\b.*$/im.exec(text);
  if (!start) throw new TableError("tableEmpty");
  const end = start.index + start[0].length;
  const [head, data] = [text.slice(0, end), text.slice(end)];
  if (/^[ \t]*\{/m.test(data)) throw new TableError("tableSparse");
  const attributes = head.matchAll(/^[ \t]*@attribute\s+(?:'([^']*)'|"([^"]*)"|([^\s{]+))/gim);
  const names = Array.from(attributes, ([, single, double, plain]) => single ?? double ?? plain ?? "");
  const outputs =
    /^[ \t]*@outputs?\s+(.*)$/im
      .exec(head)?.[1]
      ?.split(",")
      .map((name) => name.trim()) ?? [];
  return { data: head.replace(/.+/g, "") + data, declared: { names, outputs } };
}

/** Lines with something in them. One that a quoted cell runs into or out of may not be a row, so it counts nothing. */
function countLines(text: string): number {
  if (/^[^"\n]*(?:"[^"\n]*"[^"\n]*)*"[^"\n]*$/m.test(text.slice(0, text.lastIndexOf("\n", BATCH_SIZE) + 1))) return 0;
  const filled = /[^\s,;].*/g;
  let count = 0;
  while (filled.test(text)) count++;
  return count;
}

/** The one that gives rows of equal length and, among those, the most numbers. */
function likeliestSeparator(start: string, quote: string): Separator {
  const lines = start.split("\n").filter((line) => line.trim());
  const sample = lines.slice(0, SAMPLE_LINES).join("\n").slice(0, BATCH_SIZE);
  const merit = (separator: Separator) => {
    const rows = parse(prepared(sample, separator), separator, quote).data.map((row) => row.map(cleaned));
    const width = commonest(rows.map((row) => row.length).filter((length) => length > 1));
    const even = rows.filter((row) => row.length === width && row.some(isFilled));
    const cells = even
      .slice(-20)
      .flat()
      .filter((cell) => !isMissing(cell));
    // Commas and spaces are common inside cells, and the others are not.
    const isDeliberate = separator === "gaps" ? sample.includes("\t") : separator !== "comma" && separator !== "spaces";
    const weight = 1 + cells.filter(isNumber).length / (cells.length || 1) + (isDeliberate ? 0.4 : 0);
    return (even.length / (rows.length || 1)) * weight;
  };
  const merits = SEPARATORS.map(merit);
  return SEPARATORS[merits.indexOf(Math.max(...merits))] as Separator;
}

/** Whole lines, with runs of blanks made into one delimiter, and nothing between a delimiter and a quote. */
function prepared(lines: string, separator: Separator): string {
  const runs = RUNS[separator];
  if (!runs) return lines.replace(/("[^"\n]*")|(^|[,;|\t]) +(?=["'])/gm, "$1$2");
  const trimmed = lines.split("\n").map((line) => line.trim());
  return trimmed.join("\n").replace(runs, (_, quoted) => quoted ?? "\t");
}

function parse(lines: string, separator: Separator, quoteChar: string) {
  // Blanks after a closing quote are passed over only before a delimiter or a line end.
  const ended = lines.endsWith("\n") ? lines : `${lines}\n`;
  const { data, errors } = Papa.parse(ended, { delimiter: DELIMITERS[separator], newline: "\n", quoteChar });
  const isOpen = errors.at(-1)?.code === "MissingQuotes";
  return { data: isOpen ? data : data.slice(0, -1), isOpen, faultyRows: new Set(errors.map(({ row }) => row)) };
}

function* batchesOf(text: string, separator: Separator, quote: string): Generator<Batch> {
  let [start, line, size] = [0, 1, BATCH_SIZE];
  while (start < text.length) {
    const end = text.indexOf("\n", start + size) + 1 || text.length;
    const { data, isOpen, faultyRows } = parse(prepared(text.slice(start, end), separator), separator, quote);
    if (isOpen && end < text.length) {
      // The batch ends inside a quoted cell.
      size *= 2;
      continue;
    }
    // A stray quote matters only if it has swallowed the lines after it.
    const stray = [...faultyRows].find((row) => data[row]?.some((cell) => cell.trim().includes("\n")));
    if (stray !== undefined) throw new TableError("tableQuote", { line: line + stray });
    [start, line, size] = [end, line + data.length, BATCH_SIZE];
    yield { rows: data, share: end / text.length };
  }
}
