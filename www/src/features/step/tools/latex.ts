// The step's working as the rows of an aligned LaTeX environment.

import type { Line } from "../../../formats/formula/expression.js";
import { type Notation, sidesOf } from "../../../formats/formula/notation.js";

/** Terms to a line, so that a long sum stays on the page. */
const MOST_TERMS = 3;

export function latexLines(notation: Notation<string>, lines: Line[]): string {
  const wrapped = (tokens: string[]) => {
    let terms = 0;
    return tokens.map((token) => (token === "+" && ++terms % MOST_TERMS === 0 ? "\\\\\n  &\\quad +" : token)).join(" ");
  };
  const rows = lines.map((line) => {
    const [sides, result] = [sidesOf(notation, line), notation.number(line.left.value, line.left)];
    const between = sides.flat().length > 16 ? " \\\\\n  &= " : " = ";
    return `${notation.symbol(line.left)} &= ${[...sides.map(wrapped), result].join(between)}`;
  });
  return rows.join(" \\\\\n");
}
