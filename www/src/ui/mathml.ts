// Formulas as MathML.

import { html, mathml, nothing } from "lit";
import type { DecimalMark } from "../formats/csv.js";
import type { Term } from "../formats/formula/expression.js";
import { type Notation, type NumberText, separatorFor } from "../formats/formula/notation.js";

// A sign may begin a `math` element, where it would otherwise be spaced as a prefix.
const INFIXES = new Map([..."=+−·/,;"].map((text) => [text, mathml`<mo form="infix">${text}</mo>`]));

function symbol({ symbol: name, sub, sup, of }: Term): unknown {
  const base = mathml`<mrow><mi>${name.replace("′", "")}</mi>${name.endsWith("′") ? mathml`<mn class="prime">′</mn>` : nothing}</mrow>`;
  const piece = (text: string) => (/^[a-zμ]/.test(text) ? mathml`<mi>${text}</mi>` : mathml`<mn>${text}</mn>`);
  const script = (text = "") => mathml`<mrow>${text.match(/[a-zμ]|[^a-zμ]+/g)?.map(piece)}</mrow>`;
  if (of) return mathml`${base}${mark("(")}${symbol(of)}${mark(")")}`;
  if (sup) return mathml`<msubsup>${base}${script(sub)}${script(sup)}</msubsup>`;
  return sub ? mathml`<msub>${base}${script(sub)}</msub>` : base;
}

function mark(text: string): unknown {
  if (text === " ") return mathml`<mo lspace="0" rspace="0.15em">&#x2062;</mo>`;
  return INFIXES.get(text) ?? mathml`<mo stretchy="false" lspace="0" rspace="0">${text === "-" ? "−" : text}</mo>`;
}

export function mathmlNotation(decimal: DecimalMark, numberText: NumberText = String): Notation<unknown> {
  return {
    symbol,
    number(value, term) {
      const text = numberText(value, term).replace(".", decimal).replaceAll("-", "−");
      const [mantissa, exponent] = text.split(/e\+?(?=[−\d])/);
      return mathml`<mn>${mantissa}</mn>${exponent ? mathml`${mark("×")}<msup><mn>10</mn><mn>${exponent}</mn></msup>` : nothing}`;
    },
    mark: (text) => mark(text === "," ? separatorFor(decimal) : text),
    sigma: (index) => mathml`<msub><mi class="sigma">Σ</mi><mi>${index}</mi></msub><mspace width="0.15em"></mspace>`,
    power: (base, exponent) => mathml`<msup><mrow>${base}</mrow><mrow>${exponent}</mrow></msup>`,
    // A radical sign stretches only in a mathematical font, which many phones lack.
    root: (inside) => mathml`${mark("√")}<mrow class="radicand">${inside}</mrow>`,
    fraction: (above, below) => mathml`<mfrac><mrow>${above}</mrow><mrow>${below}</mrow></mfrac>`,
  };
}

export const math = (tokens: unknown) => html`<math class="typeset" displaystyle="true">${tokens}</math>`;

/** An equals sign and what follows. Browsers do not break MathML into lines, so a long sum is cut into pieces. */
export function equalTo(tokens: unknown[]) {
  const pieces = [[mark("=")]];
  for (const token of tokens) {
    if (tokens.length > 8 && (token === mark("+") || token === mark("−"))) pieces.push([]);
    pieces.at(-1)?.push(token);
  }
  return pieces.map(math);
}
