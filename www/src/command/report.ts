// The results of `run`, as a table, CSV or JSON.

import type { Change, Experiment, Note } from "../engine/types.js";
import { type Cell, csv, printable } from "../formats/csv.js";
import type { Metrics } from "../generated/types.js";
import type { Failure } from "./sources.js";
import { aligned } from "./text.js";

/** As in a saved file. */
export interface Recorded {
  experiment: Experiment;
  changes: (Pick<Change, "training" | "stop"> & { step: number; edits?: number[][] })[];
}

type Success = Recorded & { metrics: Metrics; notes: readonly Note[] };

export type Result = { source: string; name: string } & (Success | { error: Failure });

interface Column {
  heading: string;
  of(result: Success): Cell;
  /** How a table shortens the number. */
  short?(value: number): string;
}

const loss = (value: number) => (value !== 0 && value < 0.001 ? value.toExponential(3) : value.toPrecision(4));
const percent = (value: number) => `${(100 * value).toFixed(1)}%`;

const columns: Column[] = [
  { heading: "epoch", of: ({ metrics }) => metrics.epoch },
  { heading: "step", of: ({ metrics }) => metrics.step },
  { heading: "train loss", of: ({ metrics }) => metrics.train.loss, short: loss },
  { heading: "test loss", of: ({ metrics }) => metrics.test?.loss, short: loss },
  { heading: "train accuracy", of: ({ metrics }) => metrics.train.accuracy, short: percent },
  { heading: "test accuracy", of: ({ metrics }) => metrics.test?.accuracy, short: percent },
  { heading: "changes", of: ({ changes }) => changes.filter(({ training, stop }) => training || stop).length },
  { heading: "edits", of: ({ changes }) => changes.reduce((count, { edits = [] }) => count + edits.length, 0) },
  { heading: "settings", of: ({ experiment }) => settingsIn(experiment).join(" ") },
];

const headings = ["source", "name", "status", ...columns.map(({ heading }) => heading)];

export const reports = { table: asTable, csv: asCsv, json: asJson };

function asTable(results: Result[]): string {
  const shown = (cell: Cell, { short = String }: Column) => (typeof cell === "number" ? short(cell) : (cell ?? ""));
  const table = aligned([headings, ...results.map((result) => row(result, shown))]);
  const remarks = results.flatMap((result) => remarksOn(result).map((text) => printable(`${result.source}: ${text}`)));
  return remarks.length > 0 ? `${table}\n${remarks.join("\n")}\n` : table;
}

function asCsv(results: Result[]): string {
  const rows = results.map((result) => [...row(result, (cell) => cell), remarksOn(result).join(". ")]);
  return csv([[...headings, "notes"], ...rows]);
}

function asJson(results: Result[]): string {
  return `[\n${results.map((result) => `  ${JSON.stringify(result)}`).join(",\n")}\n]\n`;
}

function row<T>(result: Result, show: (cell: Cell, column: Column) => T): (string | T)[] {
  const cells = columns.map((column) => show("error" in result ? null : column.of(result), column));
  return [result.source, result.name, "error" in result ? "error" : result.metrics.status, ...cells];
}

function remarksOn(result: Result): string[] {
  return ("error" in result ? [result.error] : result.notes).map(({ message }) => message);
}

/** `path=value` for each setting. Tables of numbers are only said to be there. */
function settingsIn(value: unknown, path = ""): string[] {
  if (Array.isArray(value))
    return [`${path}=${value.some(Array.isArray) || path === "data.testRows" ? "(given)" : value.join(",")}`];
  if (typeof value !== "object" || value === null) return [`${path}=${value}`];
  const entries = Object.entries(value).filter(([key]) => key !== "names");
  return entries.flatMap(([key, inner]) => settingsIn(inner, path ? `${path}.${key}` : key));
}
