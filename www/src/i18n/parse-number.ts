/**
 * Reads a number as people type it, in either language: with a point or a comma, a true minus sign, or spaces
 * between thousands. Only a `whole` number can have commas or points between its thousands. NaN if it is no number.
 */
export function parseNumber(text: string, whole = false): number {
  const plain = text
    .replace(/[−–]/g, "-")
    .trim()
    .replace(/(?<=\d)\s(?=\d{3}(?!\d))/g, "");
  if (whole && /^[1-9]\d{0,2}([.,]\d{3})+$/.test(plain)) return Number(plain.replace(/[.,]/g, ""));
  return /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i.test(plain) ? Number(plain.replace(",", ".")) : Number.NaN;
}
