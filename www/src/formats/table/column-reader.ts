// Decides what one column's cells are: numbers, measurements in a unit, or text.

import { markShownBy } from "./decimal-mark.js";
import { missingCodesIn } from "./missing-codes.js";
import { NumberReader } from "./number-reader.js";
import type { ColumnPrecedent } from "./precedent.js";
import { note, Tally } from "./problems.js";
import { spelled } from "./spellings.js";
import type { Attribute, Cell, Column, TableFormat, TableNote } from "./types.js";
import { mixedUnits, nameWithUnit, unitOf, withoutUnit } from "./units.js";

export interface ColumnSource {
  name: string;
  /** What notes call it, as it may have no name. */
  title: string;
  cells: Cell[];
  lines: number[];
  attribute?: Attribute;
  precedent?: ColumnPrecedent;
}

export class ColumnReader {
  readonly numbers = new NumberReader();
  readonly notes: TableNote[] = [];
  readonly #isText: boolean;
  readonly #unit: string | undefined;

  constructor(readonly source: ColumnSource) {
    const { cells, attribute, precedent } = source;
    const isText = precedent?.kind === "text" || attribute?.kind === "text";
    this.#unit = isText || attribute ? undefined : (unitOf(cells) ?? precedent?.unit);
    // Centimetres must not pass for the training file's millimetres.
    const isOtherUnit = precedent?.unit !== undefined && precedent.unit !== this.#unit;
    if (isOtherUnit)
      this.notes.push(note("unitsMixed", { column: source.title, units: `${precedent.unit}, ${this.#unit}` }));
    this.#isText = isText || isOtherUnit;
  }

  /** Reads the rows from `start` up to `end`. */
  read(start: number, end: number): void {
    if (this.#isText) return;
    const { cells, lines } = this.source;
    for (let row = start; row < Math.min(end, cells.length); row++) {
      this.numbers.add(withoutUnit(cells[row] as Cell, this.#unit), lines[row] as number);
    }
  }

  get isNumeric(): boolean {
    const { attribute, precedent } = this.source;
    const { numbers, words, isNumeric } = this.numbers;
    if (this.#isText) return false;
    // With nothing but words, it is not the column that the training file has.
    if (precedent) return numbers > 0 || words.count === 0;
    return attribute !== undefined || isNumeric;
  }

  /** The column's own cells outweigh the table's decimal mark, unless that is `given`. */
  finish(decimal: TableFormat["decimal"], isGiven: boolean): Column {
    const column = this.isNumeric
      ? this.#asNumbers(isGiven ? decimal : (markShownBy([this.numbers]) ?? decimal))
      : this.#asText();
    const { role, labels } = this.source.attribute ?? {};
    if (role) column.role = role;
    if (labels)
      column.labels = this.#withUndeclared(
        labels.map((label) => (column.kind === "number" ? Number(label) : label)),
        column,
      );
    return column;
  }

  #asNumbers(decimal: TableFormat["decimal"]): Column {
    const { name, title, lines, attribute, precedent } = this.source;
    const values = this.numbers.finish(decimal);
    const column: Column = { name: nameWithUnit(name, this.#unit), kind: "number", values };
    this.notes.push(...this.numbers.words.notes("notNumbers", { column: title }));
    if (this.#unit) {
      column.unit = this.#unit;
      if (this.#unit !== precedent?.unit) this.notes.push(note("unitInCells", { column: title, unit: this.#unit }));
    }
    // A format that declares its columns has its own way to say that a value is missing.
    for (const code of attribute ? [] : missingCodesIn(values, precedent)) {
      const found = new Tally();
      for (let row = values.indexOf(code); row >= 0; row = values.indexOf(code, row)) {
        values[row] = null;
        found.add(lines[row] as number);
      }
      column.missingCodes = [...(column.missingCodes ?? []), code];
      this.notes.push(...found.notes("missingCode", { column: title, value: code }));
    }
    return column;
  }

  #asText(): Column {
    const { name, title, cells, attribute, precedent } = this.source;
    if (attribute?.kind === "text" && !attribute.labels) {
      return { name, kind: "text", values: cells.map((cell) => (cell === "" ? null : String(cell))) };
    }
    const { values, respelled } = spelled(cells, attribute?.labels ?? precedent?.spellings);
    if (respelled[0])
      this.notes.push(note("labelsJoined", { column: title, count: respelled.length, ...respelled[0] }));
    const units = this.#isText ? [] : mixedUnits(cells);
    if (units.length > 0) this.notes.push(note("unitsMixed", { column: title, units: units.join(", ") }));
    return { name, kind: "text", values };
  }

  #withUndeclared(declared: (string | number)[], { values }: Column): (string | number)[] {
    const [labels, undeclared] = [new Set(declared), new Tally()];
    for (const [row, value] of values.entries()) {
      if (value === null || labels.has(value)) continue;
      labels.add(value);
      undeclared.add(this.source.lines[row] as number, { text: value });
    }
    this.notes.push(...undeclared.notes("labelsUndeclared", { column: this.source.title }));
    return [...labels];
  }
}
