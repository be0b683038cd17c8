// Reads a column of text, so that each label has one spelling.

import { isMissing } from "./cells.js";
import type { Cell } from "./types.js";

/** Text with more values than this is names or remarks, and is left as it is written. */
const MOST_LABELS = 1000;
const MINUS = /^[-−–—]$/;
const PLUS = /^'?\++$/;
/** Exports, ours too, put this before text that a spreadsheet would take for a formula. */
const FORMULA_GUARD = /^'(?=[=+\-@][^']*$)/;

const folded = (text: string) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/(?<=\p{L})\.$/u, "");

/** How often each text occurs, or null if there are too many for labels. */
export function countsOf(cells: (Cell | null)[]): Map<string, number> | null {
  const counts = new Map<string, number>();
  for (const cell of cells) {
    if (cell === null || cell === "") continue;
    const text = String(cell);
    if (counts.set(text, (counts.get(text) ?? 0) + 1).size > MOST_LABELS) return null;
  }
  return counts;
}

/**
 * The values, and each spelling that gave way to another. `known` are labels that the file declares or its training
 * file has: they stay as they are, whatever they look like.
 */
export function spelled(cells: Cell[], known: string[] = []) {
  const respelled: { text: string; label: string }[] = [];
  const exact = new Set(known);
  const counts = countsOf(cells);
  if (!counts) {
    return { values: cells.map((cell) => (isMissing(cell) && !exact.has(`${cell}`) ? null : `${cell}`)), respelled };
  }

  const commonestFirst = [...counts].sort(([, a], [, b]) => b - a).map(([text]) => text);
  const hasPlus = [...known, ...commonestFirst].some((text) => PLUS.test(text));
  const labels = new Map<string, string>();
  for (const text of commonestFirst) {
    if (exact.has(text)) labels.set(text, text);
    else if (hasPlus && MINUS.test(text)) labels.set(text, "-");
    else if (!isMissing(text)) labels.set(text, text.replace(FORMULA_GUARD, ""));
  }

  const usual = new Map([...known, ...labels.values()].reverse().map((label) => [folded(label), label]));
  // Where case is all that tells the labels apart, as in AA, Aa and aa, it is meant.
  for (const [text, own] of usual.size > 1 ? labels : []) {
    const label = usual.get(folded(own)) as string;
    if (exact.has(own) || label === own) continue;
    labels.set(text, label);
    respelled.push({ text, label });
  }
  return { values: cells.map((cell) => labels.get(String(cell)) ?? null), respelled };
}
