// Units of measure: after the number in a cell, or in a row of their own.

import { isMissing, isNumber, readings } from "./cells.js";
import type { Cell } from "./types.js";

const QUANTITY = /^([-+−–]?[\d.,][\d.,\s'’]*?(?:[eE][-+]?\d+)?)(\s*)([°º] [CF]|[\p{L}°‰℃][\p{L}\d°/·^²³.-]{0,11})$/u;
const LONGEST_QUANTITY = 40;
const SYMBOL = /^[nµμumcdhkMG]?(?:[mgslLtAVWNJKΩ]|Hz|Pa|Wh|Ah|eV|mol|bar|cal)[²³23]?$/;
const WORD =
  /^(?:[°º] ?[CF]?|℃|[%‰$€£]|zł|pln|eur|usd|h|min|sec|deg[cf]?|rad|in|ft|mi|lbs?|oz|mph|rpm|psi|ppm|dBm?|[kmg]b|ha|hp|px|bpm|mmHg|ohms?|volts?|amps?|(?:second|minute|hour|day|month|year)s?|lat|dni|godz\.?|szt\.?)$/i;
const BRACKETED = /^(?:\[.*\]|\(\D.*\))$/;
/** A column is judged by this many of its cells. */
const SAMPLE_CELLS = 200;
/** Whole numbers with more values than this hardly name classes. */
const MOST_CLASS_NUMBERS = 12;

const isKnown = (unit: string) => unit.split(/[/·]/).every((part) => SYMBOL.test(part) || WORD.test(part));

function quantityIn(cell: Cell) {
  const match = typeof cell === "string" && cell.length <= LONGEST_QUANTITY && QUANTITY.exec(cell);
  if (!match) return null;
  const [, number = "", gap, unit = ""] = match;
  return isNumber(number) && !isNumber(cell) ? { number, isSpaced: gap !== "", unit } : null;
}

/** The number alone, if the cell has this unit. Any other cell is left as it is. */
export function withoutUnit(cell: Cell, unit: string | undefined): Cell {
  const quantity = unit === undefined ? null : quantityIn(cell);
  return quantity && quantity.unit === unit ? quantity.number : cell;
}

function sampleOf(cells: Cell[]): Cell[] {
  const count = Math.min(cells.length, SAMPLE_CELLS);
  const spread = Array.from({ length: count }, (_, i) => cells[Math.floor((i * cells.length) / count)] as Cell);
  return spread.filter((cell) => !isMissing(cell));
}

/** The unit in which a column's cells are measurements. Labels such as 1A and 2A, or 1980s and 1990s, have none. */
export function unitOf(cells: Cell[]): string | undefined {
  const sample = sampleOf(cells);
  const found = sample.flatMap((cell) => quantityIn(cell) ?? []);
  const unit = found.map(({ unit }) => unit).sort()[found.length >> 1];
  const quantities = found.filter((quantity) => quantity.unit === unit);
  if (unit === undefined || quantities.length <= sample.length / 2) return undefined;

  const isSpaced = quantities.every((quantity) => quantity.isSpaced);
  const mayBeLabel = /^[A-Z]$/.test(unit) || (/^[a-z]$/.test(unit) && !isSpaced);
  if (isKnown(unit) && !mayBeLabel) return unit;

  const numbers = new Set(quantities.map(({ number }) => number));
  const hasFractions = [...numbers].some((number) => readings(number).some((value) => value % 1));
  const isVaried = numbers.size > MOST_CLASS_NUMBERS || (numbers.size > 3 && numbers.size === quantities.length);
  const isLarge = [...numbers].some((number) => Number(number) > MOST_CLASS_NUMBERS);
  const isMeasured = hasFractions || (isVaried && (isSpaced || (isLarge && isKnown(unit))));
  return isMeasured && cells.every((cell) => isMissing(cell) || quantityIn(cell)?.unit === unit) ? unit : undefined;
}

/** The units of a column that is all measurements, but not in one unit. */
export function mixedUnits(cells: Cell[]): string[] {
  const units = [...new Set(sampleOf(cells).map((cell) => quantityIn(cell)?.unit ?? ""))];
  return units.length > 1 && units.every(isKnown) && units.some((unit) => unit.length > 1) ? units : [];
}

export function nameWithUnit(name: string, unit: string | undefined): string {
  const isNeeded = name && unit && !name.includes(`(${unit})`) && !name.includes(`[${unit}]`);
  return isNeeded ? `${name} (${unit})` : name;
}

export function isRowOfUnits(cells: Cell[]): boolean {
  const texts = cells.filter((cell) => !isMissing(cell)).map(String);
  return texts.filter((text) => BRACKETED.test(text) || isKnown(text)).length > texts.length / 2;
}
