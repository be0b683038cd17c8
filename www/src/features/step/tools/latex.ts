// Formulas as LaTeX that needs only amsmath, and that MathJax and KaTeX also read.

import { type Line, type Pen, sidesOf, type Term } from "../working/expression.js";

const COMMANDS: Record<string, string> = {
  φ: "\\varphi ",
  δ: "\\delta ",
  ξ: "\\xi ",
  μ: "\\mu ",
  η: "\\eta ",
  α: "\\alpha ",
  β: "\\beta ",
  λ: "\\lambda ",
  ε: "\\varepsilon ",
  Δ: "\\Delta ",
  "′": "'",
  "−": "-",
  "·": "\\cdot",
};
/** Terms to a line, so that a long sum stays on the page. */
const MOST_TERMS = 3;

const spelled = (text: string) => text.replace(/./g, (letter) => COMMANDS[letter] ?? letter).trim();

function name({ symbol, sub, sup, of }: Term): string {
  const base = sup && symbol.endsWith("′") ? `{${spelled(symbol)}}` : spelled(symbol);
  return `${base}${sub ? `_{${spelled(sub)}}` : ""}${sup ? `^{${sup}}` : ""}${of ? `(${name(of)})` : ""}`;
}

function mark(text: string): string {
  if (text === "sgn") return "\\operatorname{sgn}";
  if (/^[a-z]/.test(text)) return `\\${text}`;
  return { " ": "\\,", ",": ";\\," }[text] ?? spelled(text);
}

/** `numberText` writes a number as the page does. A formula's own constants are not to be rounded. */
export function latexPen(numberText: (value: number, isConstant: boolean) => string): Pen<string> {
  return {
    mark,
    symbol: name,
    number: (value, term) =>
      spelled(numberText(value, !term))
        .replace(",", "{,}")
        .replace(/e(-?\d+)$/, " \\times 10^{$1}"),
    sigma: (index) => `\\sum_{${index}}`,
    fraction: (above, below) => `\\frac{${above.join(" ")}}{${below.join(" ")}}`,
    power: (base, exponent) => `{${base.join(" ")}}^{${exponent.join(" ")}}`,
    root: (inside) => `\\sqrt{${inside.join(" ")}}`,
  };
}

/** The rows of an aligned environment. */
export function latexLines(pen: Pen<string>, lines: Line[]): string {
  const wrapped = (tokens: string[]) => {
    let terms = 0;
    return tokens.map((token) => (token === "+" && ++terms % MOST_TERMS === 0 ? "\\\\\n  &\\quad +" : token)).join(" ");
  };
  const rows = lines.map((line) => {
    const [sides, result] = [sidesOf(pen, line), pen.number(line.left.value, line.left)];
    const between = sides.flat().length > 16 ? " \\\\\n  &= " : " = ";
    return `${pen.symbol(line.left)} &= ${[...sides.map(wrapped), result].join(between)}`;
  });
  return rows.join(" \\\\\n");
}
