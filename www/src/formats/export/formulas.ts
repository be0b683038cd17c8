// Equations as plain text and as LaTeX.

import { type DecimalMark, printable } from "../csv.js";
import { type Expression, variable } from "../formula/expression.js";
import { latexNotation } from "../formula/latex.js";
import { write } from "../formula/notation.js";
import { plainNotation } from "../formula/plain.js";
import { equationsOf } from "./equations.js";
import type { Pieces, Subject } from "./subject.js";

const TERMS_IN_A_LINE = 5;

/** The variables that stand for columns with names of their own. */
export function namedVariables({ experiment, outline }: Subject) {
  const { inputs, targets, classes } = experiment.data.names;
  const outputs = outline.widths.at(-1) as number;
  const outputNames = classes.length === outputs ? classes : targets;
  return [
    ...inputs.map((name, i) => ({ name, term: variable("x", `${i + 1}`) })),
    ...outputNames.map((name, i) => ({ name, term: variable("y", outputs > 1 ? `${i + 1}` : "") })),
  ];
}

function comments(subject: Subject, mark: string): string {
  return namedVariables(subject)
    .map(({ name, term }) => `${mark} ${term.symbol}${term.sub}: ${printable(name)}\n`)
    .join("");
}

export function* plainFormulas(subject: Subject, decimal: DecimalMark, digits?: number): Pieces {
  const notation = plainNotation(decimal);
  const text = (side: Expression) => write(notation, side).join("");
  yield comments(subject, "#");
  for (const [left, right] of equationsOf(subject, digits)) yield `${text(left)} = ${text(right)}\n`;
}

/** An `align*` environment, from the amsmath package. */
export function* latexFormulas(subject: Subject, decimal: DecimalMark, digits?: number): Pieces {
  const latex = latexNotation(decimal);
  let terms = 0;
  const gap = () => (++terms % TERMS_IN_A_LINE === 0 ? "  \\\\\n  &\\quad" : " ");
  const mark = (text: string) => (text === "+" || text === "−" ? gap() : "") + latex.mark(text);
  const text = (side: Expression) => write({ ...latex, mark, fraction: undefined }, side).join("");
  yield `${comments(subject, "%")}\\begin{align*}`;
  let separator = "\n";
  for (const [left, right] of equationsOf(subject, digits)) {
    terms = 0;
    yield `${separator}${text(left)} &= ${text(right)}`;
    separator = " \\\\\n";
  }
  yield "\n\\end{align*}\n";
}
