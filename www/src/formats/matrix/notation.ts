// Takes away what Python, MATLAB and LaTeX write around a matrix, and finds its rows. Anything that is not known to be
// harmless stays in a row, where it is refused as no number.

import { MatrixError } from "./problems.js";

export interface Rows {
  /** The text of each row. Where cells may hold spaces, as in a spreadsheet or LaTeX, tabs separate them. */
  rows: string[];
  /** `bracketed` has one pair of brackets, and `nested` a pair for each row. */
  notation: "bare" | "bracketed" | "nested" | "latex";
  /** Whether the rows may be one list that was too long for a line. */
  mayBeWrapped?: boolean;
  /** The common factor that MATLAB prints above the numbers. */
  factor?: number;
}

const ELISION = /\.{3}|[…⋯⋮⋱]|\\[clvd]?dots/;
const COMMENT = /(?<=^|[ ,;[\]\\])(?:# |%(?=.*\p{L})).*/gmu;
/** A console's prompt, with the name that was typed at it, and PyTorch's heading. */
const PREAMBLE = /^(?:>{2,3} *(?:[A-Za-z][\w.]*\n)?|Out ?\[\d+\]:|Parameter containing:|\s)+/;
const ASSIGNMENT = /^[\p{L}\\_][^=;\n]*=/u;
const KEYWORD_ARGUMENT = /,\s*(?:dtype|requires_grad|grad_fn|device|shape)\s*=\s*(?:\([^()]*\)|[^\s,()]+)/g;
const CONSTRUCTOR = /^(?:\w+\.)*(?:(?:as)?array|matrix|(?:float|double)?tensor|parameter|(?:float|int)\d\d|single)$/i;
const TRANSPOSE = /(?<=[\])}])(?:\.?'|\.T|\^\{?\\?(?:T|top)\}?)$/;
const LATEX_MATRIX =
  /^(?:\\left[[(]\s*)?\\begin\{(?:[pbB]?matrix|array\}\{[lcr ]+)\}(.*)\\end\{\w+\}(?:\s*\\right[\])])?$/s;
/** NumPy and PyTorch fill a line to 75 or 80 characters before they wrap, less the width of a number. */
const SHORTEST_WRAPPED_LINE = 50;

export function findRows(pasted: string): Rows & { isTransposed: boolean } {
  const text = withoutSurroundings(pasted);
  const matrix = text.replace(TRANSPOSE, "");
  const latex = LATEX_MATRIX.exec(matrix)?.[1];
  return {
    ...(latex === undefined ? codeRows(withoutCalls(matrix)) : latexRows(latex)),
    isTransposed: matrix !== text,
  };
}

function withoutSurroundings(pasted: string): string {
  let text = pasted
    .replace(/\r\n?/g, "\n")
    .replace(/[^\S\n\t]/g, " ")
    .replace(/[−–]/g, "-")
    .replace(COMMENT, "");
  // MATLAB continues a line with three dots. NumPy's dots stand in mid-row, or among rows that have their own brackets.
  if (!/\[\s*\[/.test(text)) text = text.replace(/(?<=[\d,;[=] ?)\.{3} *\n/g, " ");
  if (ELISION.test(text)) throw new MatrixError({ code: "elided" });
  return text
    .replace(PREAMBLE, "")
    .trim()
    .replace(/^(?:\$\$?|\\[[(])(.*?)(?:\$\$?|\\[\])])$/s, "$1")
    .replace(KEYWORD_ARGUMENT, "")
    .trim()
    .replace(ASSIGNMENT, "")
    .replace(/[;,]$/, "")
    .trim();
}

function latexRows(body: string): Rows {
  const rows = body
    .replace(/\s/g, " ")
    .replace(/\\\\(?:\[[^\]]*\])?/g, "\n")
    .replace(/\\[,;:! ]|\\phantom\{.\}|~/g, "")
    .replace(/- +/g, "-")
    .replaceAll("{,}", ",")
    .replaceAll("&", "\t");
  return { rows: split(rows, "\n"), notation: "latex" };
}

/** Leaves the contents of `np.array(…)` and the like, and makes all other brackets square. */
function withoutCalls(code: string): string {
  const open = (_: string, name: string, contents: string) => {
    if (name && !CONSTRUCTOR.test(name)) throw new MatrixError({ code: "notNumber", text: name });
    return name ? contents.trim().replace(/,$/, "") : `[${contents}]`;
  };
  let text = code;
  // The deepest is Parameter(tensor(((1, 2), (3, 4)))).
  for (let depth = 0; depth < 4; depth++) text = text.replace(/(?<![\w.])([\w.]*)\(([^()]*)\)/g, open);
  return text.includes("\\") ? text : text.replaceAll("{", "[").replaceAll("}", "]");
}

function codeRows(text: string): Rows {
  if (!/[[\]()]/.test(text)) return printedRows(text);
  const single = /^\[([^[\]]*)\]$/.exec(text)?.[1]?.replaceAll("\t", " ");
  if (single !== undefined) {
    const isFull = (line: string) => line.length >= SHORTEST_WRAPPED_LINE || line.endsWith(",");
    const mayBeWrapped = !single.includes(";") && split(single, "\n").slice(0, -1).every(isFull);
    return { rows: split(single, /[;\n]/), notation: "bracketed", mayBeWrapped };
  }
  const list = /^\[\s*(\[.*)\]$/s.exec(text)?.[1] ?? text;
  const row = /\[([^[\]]*)\]/g;
  const stray = list.replace(row, " ").match(/[^\s,;]+/)?.[0];
  if (stray) throw new MatrixError(/[[\]()]/.test(stray) ? { code: "brackets" } : { code: "notNumber", text: stray });
  return { rows: Array.from(list.matchAll(row), ([, cells = ""]) => cells.replace(/\s+/g, " ")), notation: "nested" };
}

/** Numbers with no brackets: typed, copied from a spreadsheet, or printed by MATLAB or Octave. */
function printedRows(text: string): Rows {
  const [heading = "", factor] = /^(?:\d+[×x]\d+ [a-z ]+\n\s*)?(?:(\d\.\d+e[+-]\d+) +\*\n)?/.exec(text) ?? [];
  // A wide matrix is printed in blocks of columns.
  const blocks = split(text.slice(heading.length), /^ *Columns? \d+(?: (?:through|and) \d+)?:? *$/m).map(bareRows);
  const [first = []] = blocks;
  if (blocks.some(({ length }) => length !== first.length)) throw new MatrixError({ code: "emptyCell" });
  const rows = first.map((_, row) => blocks.map((block) => block[row]).join(" "));
  return { rows, notation: "bare", factor: Number(factor ?? 1) };
}

function bareRows(text: string): string[] {
  const lines = split(text, "\n").map((line) => line.replace(/;$/, ""));
  // Where the comma is decimal, lists and CSV files have a semicolon between single numbers.
  const isList = lines.every((line) => line.split(";").every((cell) => !/\s|,.*[,.-]|\..*,/.test(cell.trim())));
  return isList ? lines.map((line) => line.replaceAll(";", "\t")) : split(text, /[;\n]/);
}

function split(text: string, separator: string | RegExp): string[] {
  return text
    .split(separator)
    .map((piece) => piece.trim())
    .filter(Boolean);
}
