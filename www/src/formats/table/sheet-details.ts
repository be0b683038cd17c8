// What the workbook reader does not tell: which sheets are hidden, and which cells are merged.

import { strFromU8, type Unzipped } from "fflate";
import { checkCells } from "./limits.js";
import { columnNumber } from "./sheet-area.js";

/** The first column of a merged range, and its first and last row, all counted from 0. */
interface Merge {
  column: number;
  top: number;
  bottom: number;
}

const elements = (xml: string, name: string): string[] =>
  xml.match(new RegExp(`<(?:\\w+:)?${name}\\s[^<]*`, "g")) ?? [];
const attribute = (element: string, name: string) =>
  new RegExp(`[\\s:]${name}\\s*=\\s*(["'])(.*?)\\1`).exec(element)?.[2];

/** For each sheet, in the workbook's order. The merges are found only when asked for. */
export function sheetDetails(parts: Unzipped): { isHidden: boolean; merges: () => Merge[] }[] {
  const xmlAt = (path: string) => strFromU8(parts[path] ?? new Uint8Array());
  const relations = elements(xmlAt("xl/_rels/workbook.xml.rels"), "Relationship");
  const targets = new Map(relations.map((element) => [attribute(element, "Id"), attribute(element, "Target")]));
  const sheets = elements(xmlAt("xl/workbook.xml"), "sheet").filter((element) => attribute(element, "name"));
  return sheets.map((element) => {
    const target = targets.get(attribute(element, "id")) ?? "";
    return {
      isHidden: /hidden/i.test(attribute(element, "state") ?? ""),
      merges: () => mergesIn(xmlAt(target.startsWith("/") ? target.slice(1) : `xl/${target}`)),
    };
  });
}

function mergesIn(xml: string): Merge[] {
  return elements(xml, "mergeCell").flatMap((element) => {
    const [, letters, top, bottom] = /^([A-Z]+)(\d+):[A-Z]+(\d+)$/.exec(attribute(element, "ref") ?? "") ?? [];
    return letters ? [{ column: columnNumber(letters) - 1, top: Number(top) - 1, bottom: Number(bottom) - 1 }] : [];
  });
}

/** A label merged down some rows belongs to each. One merged across is a title, and is left in its first column. */
export function fillMerged(rows: unknown[][], merges: Merge[]): void {
  let filled = 0;
  for (const { column, top, bottom } of merges) {
    const value = rows[top]?.[column] ?? null;
    if (value === null) continue;
    const below = rows.slice(top + 1, bottom + 1);
    // Only ranges that overlap, as no spreadsheet writes them, can reach the limit.
    filled += below.length;
    checkCells(filled);
    for (const row of below) row[column] = value;
  }
}
