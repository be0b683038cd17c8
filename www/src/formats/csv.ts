// CSV that is safe to open in a spreadsheet. The text in it may come from strangers.

export type Cell = string | number | null | undefined;

/** A spreadsheet that writes 0,25 also expects semicolons between cells. */
export type DecimalMark = "." | ",";

/** Without the characters that move a terminal's cursor or reorder its line. XML refuses most of them too. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}\uFFFE\uFFFF]/gu, "\uFFFD");
}

export function csv(rows: readonly (readonly Cell[])[], decimal: DecimalMark = "."): string {
  const separator = decimal === "," ? ";" : ",";
  return rows.map((row) => `${row.map((cell) => csvCell(cell, decimal)).join(separator)}\n`).join("");
}

/** Excel reads a file as UTF-8 only if it begins with a byte order mark. */
export function csvFile(...pieces: BlobPart[]): Blob {
  return new Blob(["\uFEFF", ...pieces], { type: "text/csv;charset=utf-8" });
}

export function decimalMarkOf(language: string): DecimalMark {
  return (0.5).toLocaleString(language).includes(",") ? "," : ".";
}

function csvCell(cell: Cell, decimal: DecimalMark): string {
  if (typeof cell !== "string") return Number.isNaN(cell) ? "" : String(cell ?? "").replace(".", decimal);
  // A spreadsheet runs text that begins like a formula. One that splits at the other separator ignores our quotes.
  const text = printable(cell).replace(/(^|[;,])(?=[\s"]*[=+\-@])/g, "$1'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
