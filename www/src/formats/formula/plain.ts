// Formulas as plain text, which a program or a calculator can take.

import type { DecimalMark } from "../csv.js";
import { type Notation, separatorFor } from "./notation.js";

const MARKS: Record<string, string> = { "+": " + ", "−": " - ", "/": " / ", "·": "*", " ": "*" };

export function plainNotation(decimal: DecimalMark): Notation<string> {
  return {
    // A superscript is a layer in brackets, which comes first: u1_2.
    symbol: ({ symbol, sub = "", sup }) => `${symbol}${sup ? `${sup.slice(1, -1)}_` : ""}${sub}`,
    number: (value) => String(value).replace(".", decimal),
    mark: (text) => (text === "," ? `${separatorFor(decimal)} ` : (MARKS[text] ?? text)),
    sigma: (index) => `sum_${index} `,
    power: (base, exponent) => `${base.join("")}^${exponent.length > 1 ? `(${exponent.join("")})` : exponent[0]}`,
    root: (inside) => `sqrt(${inside.join("")})`,
  };
}
