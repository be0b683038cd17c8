// Settles whether the mark in a number such as 1,234 is decimal or parts thousands.

import { readings } from "./cells.js";
import type { NumberReader } from "./number-reader.js";
import type { Precedent } from "./precedent.js";
import type { Separator, TableFormat, TableNote } from "./types.js";

type Mark = TableFormat["decimal"];

/** The mark that more cells cannot do without. */
export function markShownBy(readers: NumberReader[]): Mark | null {
  const lead = readers.reduce((sum, { points, commas }) => sum + points - commas, 0);
  return lead === 0 ? null : lead > 0 ? "." : ",";
}

/** The table's decimal mark, with a note if it is a guess that matters. */
export function decimalMark(
  readers: NumberReader[],
  separator: Separator | null,
  precedent?: Precedent,
): { decimal: Mark; notes: TableNote[] } {
  const settled = markShownBy(readers) ?? (precedent?.showsDecimal ? precedent.format.decimal : null);
  if (settled) return { decimal: settled, notes: [] };
  // A decimal comma would hardly be written with commas between the cells.
  const doubtful = readers.filter(
    (reader) => reader.unclear.count > 0 && (separator !== "comma" || markIn(reader) === ","),
  );
  const grouped = doubtful.find((reader) => separator === "comma" || hasThousands(reader, separator));
  const witness = grouped ?? doubtful[0];
  if (!witness) return { decimal: ".", notes: [] };
  const decimal = grouped ? otherThan(markIn(witness)) : markIn(witness);
  const value = readings(exampleIn(witness))[decimal === "." ? 0 : 1];
  return { decimal, notes: witness.unclear.notes("decimalUnclear", { value }) };
}

const exampleIn = ({ unclear }: NumberReader) => String(unclear.first.text);
const markIn = (reader: NumberReader): Mark => (exampleIn(reader).includes(",") ? "," : ".");
const otherThan = (mark: Mark): Mark => (mark === "," ? "." : ",");

function hasThousands(reader: NumberReader, separator: Separator | null): boolean {
  const { plain, marked, unclear } = reader;
  const [example, isComma] = [exampleIn(reader), markIn(reader) === ","];
  // Money has three decimals only at a petrol pump, and a sign goes before the number where the point is decimal.
  if (/[$€£]\s*\d/.test(example) && isComma) return true;
  if (/\d\s*(€|zł)/.test(example) && marked.round === unclear.count) return true;
  if (plain.count === 0 || plain.largest >= 1000) return false;
  // Whatever writes three decimals in 1,500 writes them in 925 too.
  const hasIdleZeros = marked.round > 0 && plain.largest >= 100;
  // The two readings are three powers of ten apart.
  const isNearer = plain.logs / plain.count - marked.logs / unclear.count > 1.5;
  return isComma || separator === "semicolon" ? hasIdleZeros || isNearer : hasIdleZeros && isNearer;
}
