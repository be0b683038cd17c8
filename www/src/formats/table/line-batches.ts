import type { Batch } from "./types.js";

/** A batch ends after this many cells or lines, whichever they are: a few milliseconds' work. */
const BATCH_SIZE = 10_000;

/** Batches of the rows that `rowsIn` makes of each line, from the place `start` in a text to its end. */
export function* lineBatches(text: string, start: number, rowsIn: (line: string, number: number) => Batch["rows"]) {
  let number = 1;
  for (let at = text.indexOf("\n"); at >= 0 && at < start; at = text.indexOf("\n", at + 1)) number++;
  for (let at = start; at < text.length; ) {
    const batch: Required<Batch> = { rows: [], lines: [], share: 0 };
    for (let size = 0; size < BATCH_SIZE && at < text.length; size++, number++) {
      const end = text.indexOf("\n", at) + 1 || text.length;
      for (const row of rowsIn(text.slice(at, end), number)) {
        batch.rows.push(row);
        batch.lines.push(number);
        size += row.length;
      }
      at = end;
    }
    yield { ...batch, share: at / text.length };
  }
}
