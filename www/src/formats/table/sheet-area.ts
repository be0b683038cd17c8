// How many cells a worksheet takes once it is read. The reader fills in every gap, from A1 to the last value, so a
// file of a few bytes can ask for billions.

import { TableError } from "./problems.js";

/** A row with no number, or the number of a row or the address of a cell, and whether that is an empty element. */
const PLACE =
  /<(?:\w+:)?row\b(?![^<>]*\sr\s*=)|(?<!xmlns:)\br\s*=\s*["'](?:([A-Z]*)(\d+)["']((?: \w+="\w*"){0,9} ?\/>)?)?/g;
/** An empty row costs about as much as this many empty cells. */
const ROW_COST = 4;

/** 0 for a part of a workbook that is no worksheet. */
export function sheetArea(xml: string): number {
  if (!/<(\w+:)?sheetData\b/.test(xml)) return 0;
  let [row, height, width] = [0, 0, 0];
  for (const [text, letters, digits, isEmpty] of xml.matchAll(PLACE)) {
    if (text.startsWith("<")) height = ++row;
    else if (digits === undefined) throw new TableError("tableKind");
    else row = Math.max(row, Number(digits));
    if (letters && !isEmpty) [height, width] = [row, Math.max(width, columnNumber(letters))];
  }
  return Math.max(height * width, ROW_COST * row);
}

export function columnNumber(letters: string): number {
  let number = 0;
  for (let i = 0; i < letters.length; i++) number = 26 * number + letters.charCodeAt(i) - 64;
  return number;
}
