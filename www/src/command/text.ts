// Rows as aligned text or as CSV. The text in them may come from strangers.

export type Cell = string | number | null | undefined;

/** Without the characters that move a terminal's cursor or reorder its line. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, "\uFFFD");
}

/** Columns that are empty below their heading are left out. */
export function aligned(rows: string[][]): string {
  const columns = (rows[0] ?? []).map((_, index) => rows.map((row) => printable(row[index] ?? "")));
  const padded = columns
    .filter((cells) => cells.slice(1).some(Boolean))
    .map((cells) => {
      const width = cells.reduce((widest, cell) => Math.max(widest, cell.length), 0);
      return cells.map((cell) => cell.padEnd(width));
    });
  const line = (index: number) => padded.map((cells) => cells[index]).join("  ");
  return rows.map((_, index) => `${line(index).trimEnd()}\n`).join("");
}

export function csv(rows: Cell[][]): string {
  return rows.map((row) => `${row.map(csvCell).join(",")}\n`).join("");
}

function csvCell(cell: Cell): string {
  if (typeof cell !== "string") return String(cell ?? "");
  // A spreadsheet runs text that begins like a formula. Some split at semicolons, so a cell may begin after one too.
  const text = printable(cell).replace(/(^|;)(?=[\s"]*[=+\-@])/g, "$1'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
