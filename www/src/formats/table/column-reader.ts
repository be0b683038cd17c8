// Gathers one column's cells, and then decides whether they are numbers.

import { isMissing, isNoNumber, readings } from "./cells.js";
import { Tally } from "./problems.js";
import type { Cell, Column, TableFormat } from "./types.js";

/** A column with more words than this share of its numbers is text. */
const MOST_STRAYS = 0.1;

export class ColumnReader {
  /** Cells that are numbers only with a decimal point, and only with a decimal comma. */
  points = 0;
  commas = 0;
  /** Cells such as 1,234, which are a different number each way. */
  readonly unclear = new Tally();
  readonly words = new Tally();
  #numbers = 0;
  readonly #texts: (Cell | null)[] = [];
  readonly #values: (number | null)[] = [];
  /** The row, and its value with a decimal comma, for each unclear cell. */
  readonly #alternatives: number[] = [];

  add(cell: Cell, line: number): void {
    if (cell === "") {
      // Short rows may leave millions of these.
      this.#texts.push(null);
      this.#values.push(null);
      return;
    }
    const [withPoint, withComma] = readings(cell);
    const value = Number.isNaN(withPoint) ? withComma : withPoint;
    const isAbsent = Number.isNaN(value) && isMissing(cell);
    if (Number.isNaN(value)) {
      if (!isAbsent && !isNoNumber(cell)) this.words.add(line, { text: String(cell).slice(0, 40) });
    } else {
      this.#numbers++;
      if (Number.isNaN(withComma)) this.points++;
      else if (Number.isNaN(withPoint)) this.commas++;
      else if (withPoint !== withComma) {
        this.unclear.add(line, { text: cell });
        this.#alternatives.push(this.#values.length, withComma);
      }
    }
    this.#texts.push(isAbsent ? null : cell);
    this.#values.push(Number.isNaN(value) ? null : value + 0);
  }

  get isNumeric(): boolean {
    const strays = this.words.count;
    return this.#numbers > 0 && (strays <= MOST_STRAYS * this.#numbers || (strays === 1 && this.#numbers > 2));
  }

  get isEmpty(): boolean {
    return this.#texts.every((text) => text === null);
  }

  finish(name: string, decimal: TableFormat["decimal"]): Column {
    if (!this.isNumeric) {
      return { name, kind: "text", values: this.#texts.map((text) => (text === null ? null : String(text))) };
    }
    for (let i = 0; decimal === "," && i < this.#alternatives.length; i += 2) {
      this.#values[this.#alternatives[i] as number] = this.#alternatives[i + 1] as number;
    }
    return { name, kind: "number", values: this.#values };
  }
}
