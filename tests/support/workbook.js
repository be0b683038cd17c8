import { strToU8, zipSync } from "fflate";

const RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/** @typedef {(string | number)[][]} Rows */
/** @typedef {Record<string, Rows | string | null>} Sheets */

/** @param {string | number} value @param {number} column @param {number} row */
function cell(value, column, row) {
  const place = `r="${String.fromCharCode(65 + column)}${row + 1}"`;
  return typeof value === "number"
    ? `<c ${place}><v>${value}</v></c>`
    : `<c ${place} t="inlineStr"><is><t>${value}</t></is></c>`;
}

/** @param {Rows} rows */
export function rowsXml(rows) {
  const xml = rows.map(
    (cells, row) => `<row r="${row + 1}">${cells.map((value, column) => cell(value, column, row)).join("")}</row>`,
  );
  return xml.join("");
}

/** The parts of an xlsx file, by path. A sheet is rows of cells, their XML, or null for a chart.
 * @param {Sheets} sheets */
export function workbookParts(sheets) {
  /** @type {[string[], string[], Record<string, string>]} */
  const [listed, related, parts] = [[], [], {}];
  for (const [i, [name, rows]] of Object.entries(sheets).entries()) {
    const kind = rows === null ? "chartsheet" : "worksheet";
    const content = rows === null ? "" : `<sheetData>${Array.isArray(rows) ? rowsXml(rows) : rows}</sheetData>`;
    listed.push(`<sheet name="${name}" r:id="s${i}"/>`);
    related.push(`<Relationship Id="s${i}" Type="${RELATIONS}/${kind}" Target="${kind}s/sheet${i}.xml"/>`);
    parts[`xl/${kind}s/sheet${i}.xml`] = `<${kind} xmlns:r="${RELATIONS}">${content}</${kind}>`;
  }
  return {
    "xl/workbook.xml": `<workbook xmlns:r="${RELATIONS}"><sheets>${listed.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${related.join("")}</Relationships>`,
    ...parts,
  };
}

/** @param {Record<string, string>} parts @param {import("fflate").ZipOptions} [options] */
export const zipped = (parts, options) =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([path, text]) => [path, strToU8(text)])), options);

/** @param {Sheets} sheets */
export const workbook = (sheets) => zipped(workbookParts(sheets));
