// Sorts a table's lines into rows of data and the rest, and makes columns of the rows.

import { isFilled, isNumber, isWord, readings } from "./cells.js";
import { ColumnReader } from "./column-reader.js";
import type { Layout, Line } from "./layout.js";
import { checkCells, checkRows } from "./limits.js";
import { TableError, Tally } from "./problems.js";
import type { Cell, Separator, TableFormat, TableNote } from "./types.js";

/** With a larger share of its lines out of shape, a table has been misunderstood. */
const MOST_RAGGED = 0.1;
const TOTAL = /^((grand )?totals?|sum|suma|razem|ogółem|łącznie|gesamt|summe):?$/i;

export class Rows {
  #count = 0;
  readonly #readers: ColumnReader[];
  readonly #skipped = new Tally();
  readonly #ragged = new Tally();
  readonly #short = new Tally();

  constructor(
    readonly layout: Layout,
    readonly separator: Separator | null,
  ) {
    this.#readers = Array.from({ length: layout.width }, () => new ColumnReader());
  }

  add({ number, cells }: Line): void {
    if (number === this.layout.header?.number) return;
    if (number < this.layout.start || this.#isProse(cells)) {
      this.#skipped.add(number);
      return;
    }
    const fitted = this.#fitted(cells, number);
    if (!fitted) {
      this.#ragged.add(number, { actual: cells.length });
      return;
    }
    checkRows(++this.#count);
    checkCells(this.#count * this.layout.width);
    for (const [column, reader] of this.#readers.entries()) reader.add(fitted[column] ?? "", number);
  }

  /** A footnote, a total, or the header over again. */
  #isProse(cells: Cell[]): boolean {
    const { numeric, width, header } = this.layout;
    if (header?.cells.every((cell, i) => cell === cells[i]) && !cells.every(isNumber)) return true;
    if (numeric.length === 0 || !isWord(cells[0] ?? "")) return false;
    if (TOTAL.test(String(cells[0]))) return true;
    const isAlone = cells.filter(isFilled).length === 1;
    return (isAlone || cells.length !== width || numeric[0] === 0) && !numeric.some((i) => isNumber(cells[i] ?? ""));
  }

  #fitted(cells: Cell[], line: number): Cell[] | null {
    const { width } = this.layout;
    if (cells.length < width) {
      // Among aligned columns there is no telling which cell is absent.
      if (this.separator === "spaces" || this.separator === "gaps") return null;
      this.#short.add(line);
      return cells;
    }
    if (!cells.slice(width).some(isFilled)) return cells;
    const filled = cells.filter(isFilled);
    return filled.length === width ? filled : null;
  }

  finish(given?: TableFormat["decimal"]) {
    const { names, width: expected } = this.layout;
    if (this.#ragged.count > Math.max(1, MOST_RAGGED * this.#count)) {
      throw new TableError("tableRagged", { ...this.#ragged.first, expected });
    }
    if (this.#count === 0) throw new TableError("tableEmpty");
    const numeric = this.#readers.filter((reader) => reader.isNumeric);
    const shown = markShownBy(numeric);
    const decimal = given ?? shown ?? this.#likelyMark(numeric);
    const notes: TableNote[] = [
      ...this.#skipped.notes("linesSkipped"),
      ...this.#ragged.notes("linesRagged", { expected }),
      ...this.#short.notes("linesShort"),
      ...(given || shown ? [] : this.#doubts(numeric, decimal)),
    ];
    const kept = this.#readers
      .map((reader, i) => ({ reader, name: names?.[i] ?? "" }))
      .filter(({ reader, name }) => name !== "" || !reader.isEmpty);
    if (kept.length < 2) throw new TableError("tableOneColumn");
    const columns = kept.map(({ reader, name }, i) => {
      if (reader.isNumeric) notes.push(...reader.words.notes("notNumbers", { column: name || `#${i + 1}` }));
      return reader.finish(name, given ?? markShownBy([reader]) ?? decimal);
    });
    return { columns, notes, decimal };
  }

  /** Where every mark has three digits after it. It is taken as decimal, unless commas also part the cells. */
  #likelyMark(readers: ColumnReader[]): TableFormat["decimal"] {
    const text = readers.find(({ unclear }) => unclear.count > 0)?.unclear.first.text;
    return this.separator !== "comma" && String(text).includes(",") ? "," : ".";
  }

  #doubts(readers: ColumnReader[], decimal: TableFormat["decimal"]): TableNote[] {
    const unclear = readers.find(({ unclear }) => unclear.count > 0)?.unclear;
    const text = String(unclear?.first.text);
    // A decimal comma would hardly be written with commas between the cells.
    if (!unclear || (this.separator === "comma" && !text.includes(","))) return [];
    return unclear.notes("decimalUnclear", { value: readings(text)[decimal === "." ? 0 : 1] });
  }
}

function markShownBy(readers: ColumnReader[]): TableFormat["decimal"] | null {
  const lead = readers.reduce((sum, { points, commas }) => sum + points - commas, 0);
  return lead === 0 ? null : lead > 0 ? "." : ",";
}
