// Equations as plain text and as LaTeX.

import { type DecimalMark, printable } from "../csv.js";
import { equationsOf, termsOf } from "./equations.js";
import type { Pieces, Subject } from "./subject.js";
import { OPERATORS, type Token } from "./tokens.js";

const TERMS_IN_A_LINE = 5;

/** The variables that stand for columns with names of their own. */
export function namedVariables({ experiment, outline }: Subject) {
  const { inputs, targets, classes } = experiment.data.names;
  const outputs = outline.widths.at(-1) as number;
  return [
    ...inputs.map((name, i) => ({ name, letter: "x", unit: i + 1 })),
    ...(classes.length === outputs ? classes : targets).map((name, i) => ({
      name,
      letter: "y",
      unit: outputs > 1 ? i + 1 : undefined,
    })),
  ];
}

/** Where a comma is the decimal mark, a semicolon separates arguments. */
export function operatorText(operator: string, decimal: DecimalMark): string {
  return operator === "," && decimal === "," ? ";" : operator;
}

function comments(subject: Subject, mark: string): string {
  return namedVariables(subject)
    .map(({ name, letter, unit = "" }) => `${mark} ${letter}${unit}: ${printable(name)}\n`)
    .join("");
}

export function* plainFormulas(subject: Subject, decimal: DecimalMark, digits?: number): Pieces {
  const write = (token: Token) => {
    if (typeof token === "number") return String(token).replace(".", decimal);
    if (typeof token === "object")
      return `${token.letter}${token.layer ? `${token.layer}_` : ""}${token.unit ?? ""}${token.isSquared ? "^2" : ""}`;
    return token === "=" || token === "/" ? ` ${token} ` : token === "," ? `${operatorText(token, decimal)} ` : token;
  };
  yield comments(subject, "#");
  for (const equation of equationsOf(subject, digits)) {
    const terms = termsOf(equation).map((term) => term.map(write).join(""));
    yield `${terms.map((term, i) => (i > 0 ? ` ${term[0]} ${term.slice(1)}` : term)).join("")}\n`;
  }
}

/** An `align*` environment, from the amsmath package. */
export function* latexFormulas(subject: Subject, decimal: DecimalMark, digits?: number): Pieces {
  const write = (token: Token) => {
    if (typeof token === "number")
      return String(token)
        .replace(".", decimal === "," ? "{,}" : ".")
        .replace(/e\+?(.+)/, " \\cdot 10^{$1}");
    if (typeof token === "object")
      return `${token.letter}${token.unit ? `_{${token.unit}}` : ""}${token.layer ? `^{(${token.layer})}` : ""}${token.isSquared ? "^2" : ""}`;
    if (!OPERATORS.includes(token)) return `\\operatorname{${token}}`;
    return token === "=" ? " &= " : token === "*" ? "\\," : operatorText(token, decimal);
  };
  yield `${comments(subject, "%")}\\begin{align*}`;
  let separator = "\n";
  for (const equation of equationsOf(subject, digits)) {
    const lineBreak = (i: number) => (i > 0 && i % TERMS_IN_A_LINE === 0 ? " \\\\\n  &\\quad" : "");
    yield separator +
      termsOf(equation)
        .map((term, i) => lineBreak(i) + term.map(write).join(""))
        .join(" ");
    separator = " \\\\\n";
  }
  yield "\n\\end{align*}\n";
}
