// Refusals and notes, in English. The page has the same keys in each language.

import { choiceNotes, choiceProblems } from "./choice-problems.js";
import type { TableNote } from "./types.js";

export const tableProblems = {
  tableSize: "The table is larger than the limit of {max} MB.",
  tableRows: "The table has more than the limit of {max} rows.",
  tableColumns: "The table has more than the limit of {max} columns.",
  tableCells: "The table spans more than the limit of {max} cells. Delete anything that lies far from the data.",
  tableUnpacked: "The workbook unpacks to more than the limit of {max} MB. Save the sheet as CSV.",
  tableEmpty: "No rows of data were found.",
  tableOneColumn: "Only one column was found. A table needs inputs and a target; check the separator.",
  tableKind: "This is not a table that can be read. Save it as CSV or xlsx, or if it is text, choose its encoding.",
  tableUnreadable: "The file could not be read.",
  tableEncoding: "The encoding {encoding} cannot be read. Choose another, or save the table as UTF-8.",
  tableSheet: "There is no sheet called “{sheet}”.",
  tableQuote: "A quotation mark on line {line} is never closed.",
  tableRagged:
    "Line {line} has {actual} cells where {expected} are expected, and many others differ too. Check the separator; a decimal comma needs another separator, or quotes.",
  tableSparse: "Sparse ARFF cannot be read. Save it in the ordinary form.",
  ...choiceProblems,
};

export const tableNotes = {
  encodingGuessed: "The encoding was guessed to be {encoding}. If letters look wrong, choose another.",
  encodingFaulty: "Some letters cannot be read as {encoding}. Choose another encoding.",
  decimalUnclear:
    "“{text}” on line {line} could have a decimal mark or a thousands separator. It was read as {value}; if that is wrong, choose the other decimal mark.",
  linesSkipped: "Titles and other lines that are not data were skipped: {count}, the first being line {line}.",
  linesRagged: "Lines that do not have {expected} cells were left out: {count}, the first being line {line}.",
  linesShort: "Lines that end early were filled with missing values: {count}, the first being line {line}.",
  notNumbers:
    "Cells of “{column}” that are not numbers count as missing: {count}, the first being “{text}” on line {line}.",
  sheetChosen: "The workbook has {count} sheets; “{sheet}” was read.",
  ...choiceNotes,
};

type Values = TableNote["values"];

const filled = (text: string, values: Values) => text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

export class TableError extends Error {
  readonly field = "table";

  constructor(
    readonly code: keyof typeof tableProblems,
    readonly values: Values = {},
  ) {
    super(filled(tableProblems[code], values));
  }
}

export function note(code: keyof typeof tableNotes, values: Values): TableNote {
  return { code, values, message: filled(tableNotes[code], values) };
}

/** Counts the lines that have one fault, for a single note on them all. */
export class Tally {
  count = 0;
  first: Values = {};

  add(line: number, values?: Values): void {
    if (this.count++ === 0) this.first = { line, ...values };
  }

  notes(code: keyof typeof tableNotes, values?: Values): TableNote[] {
    return this.count > 0 ? [note(code, { count: this.count, ...this.first, ...values })] : [];
  }
}
