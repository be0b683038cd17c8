// A sweep's results as tables for other programs.

import type { SweepGroup, SweepRun, SweepSettings } from "../engine/sweep/types.js";
import { type Cell, printable } from "./csv.js";
import { writeValue } from "./setting-value.js";

const SPREADS = {
  epochs: "epochs",
  solvedEpochs: "solved epochs",
  trainLoss: "train loss",
  testLoss: "test loss",
  trainAccuracy: "train accuracy",
  testAccuracy: "test accuracy",
} as const;
const POINTS = ["median", "lower", "upper", "min", "max", "mean"] as const;

/** Layers are joined by "x", since a spreadsheet takes 4-2 for a date. */
function settingCells(settings: SweepSettings): Cell[] {
  return Object.values(settings).map((value) =>
    typeof value === "number" ? value : writeValue(value).replaceAll("-", "x"),
  );
}

export function runRows(paths: string[], runs: SweepRun[]): Cell[][] {
  return [
    [...paths, "seed", "status", "epoch", "train loss", "test loss", "train accuracy", "test accuracy", "train worst"],
    ...runs.map(({ settings, seed, metrics: { status, epoch, train, test } }) => [
      ...settingCells(settings),
      ...[seed, status, epoch, train.loss, test?.loss, train.accuracy, test?.accuracy, train.worst],
    ]),
  ];
}

export function groupRows(paths: string[], groups: SweepGroup[]): Cell[][] {
  const names = Object.keys(SPREADS) as (keyof typeof SPREADS)[];
  const spreadHeadings = names.flatMap((name) => POINTS.map((point) => `${SPREADS[name]} ${point}`));
  return [
    [...paths, "runs", "solved", "unsolved", "diverged", ...spreadHeadings],
    ...groups.map((group) => [
      ...settingCells(group.settings),
      ...[group.count, group.solved, group.unsolved, group.diverged],
      ...names.flatMap((name) => POINTS.map((point) => group[name]?.[point])),
    ]),
  ];
}

/** The first row is the headings. */
export function markdownTable([headings = [], ...rows]: string[][]): string {
  const escaped = (cells: string[]) => cells.map((cell) => printable(cell).replace(/[\\`*_[\]<|&~$]/g, "\\$&"));
  const lines = [escaped(headings), headings.map(() => "---:"), ...rows.map(escaped)];
  return lines.map((cells) => `| ${cells.join(" | ")} |\n`).join("");
}

const LATEX: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "^": "\\textasciicircum{}",
  "~": "\\textasciitilde{}",
  "\u00a0": "\\,",
  "–": "--",
  "−": "$-$",
  "<": "$<$",
  ">": "$>$",
  "|": "$|$",
  "∞": "$\\infty$",
  "²": "$^2$",
  η: "$\\eta$",
  α: "$\\alpha$",
};

/** More than this many are wider than a page. */
const MOST_COLUMNS = 6;

/** A `tabular`. A wide one is shrunk to the line, by graphicx. */
export function latexTable([headings = [], ...rows]: string[][]): string {
  const escaped = (cell: string) =>
    printable(cell)
      .replace(/./gu, (letter) => LATEX[letter] ?? letter.replace(/[&%$#_{}]/, "\\$&"))
      .replace(/[₀-₉]+/g, (digits) => `$_{${digits.normalize("NFKD")}}$`);
  // Stacked words keep the table narrow.
  const stacked = (heading: string) => `\\shortstack[r]{${escaped(heading).replace(/ (?=\S{4})/g, "\\\\")}}`;
  const line = (cells: string[]) => `${cells.join(" & ")} \\\\\n`;
  const body = rows.map((cells) => line(cells.map(escaped))).join("");
  const table = `\\begin{tabular}{${"r".repeat(headings.length)}}\n\\hline\n${line(headings.map(stacked))}\\hline\n${body}\\hline\n\\end{tabular}`;
  if (headings.length <= MOST_COLUMNS) return `${table}\n`;
  return `% Needs \\usepackage{graphicx}\n\\noindent\\resizebox{\\linewidth}{!}{%\n${table}}\n`;
}
