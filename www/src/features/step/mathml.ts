// Formulas as MathML. Browsers do not break it into lines, so a long sum is cut into pieces that wrap.

import { html, mathml, nothing } from "lit";
import type { StepUi } from "./step-ui.js";
import { type Line, type Pen, sidesOf, type Term } from "./working/expression.js";

const [PLUS, MINUS, EQUALS] = [..."+−="].map((text) => mathml`<mo form="infix">${text}</mo>`);

function name({ symbol, sub, sup, of }: Term): unknown {
  const base = mathml`<mrow><mi>${symbol.replace("′", "")}</mi>${symbol.endsWith("′") ? mathml`<mn class="prime">′</mn>` : nothing}</mrow>`;
  const piece = (text: string) => (/^[a-zμ]/.test(text) ? mathml`<mi>${text}</mi>` : mathml`<mn>${text}</mn>`);
  const script = (text = "") => mathml`<mrow>${text.match(/[a-zμ]|[^a-zμ]+/g)?.map(piece)}</mrow>`;
  if (of) return mathml`${base}${mark("(")}${name(of)}${mark(")")}`;
  if (sup) return mathml`<msubsup>${base}${script(sub)}${script(sup)}</msubsup>`;
  return sub ? mathml`<msub>${base}${script(sub)}</msub>` : base;
}

function mark(text: string): unknown {
  if (text === " ") return mathml`<mspace width="0.15em"></mspace>`;
  if (text === "+" || text === "−") return text === "+" ? PLUS : MINUS;
  if (text === "·" || text === ",") return mathml`<mo>${text === "," ? ";" : text}</mo>`;
  return mathml`<mo stretchy="false" lspace="0" rspace="0">${text === "-" ? "−" : text}</mo>`;
}

function penFor({ walk, number, t }: StepUi): Pen<unknown> {
  const lit = (content: unknown, { role, place }: Partial<Term> = {}) =>
    mathml`<mrow class="term ${role ?? ""} ${place && place === walk.lit ? "lit" : ""}" data-place=${place ?? nothing}>${content}</mrow>`;
  const digits = (text: string) => {
    const [mantissa, exponent] = text.split(/e(?=[−\d])/);
    return mathml`<mn>${mantissa}</mn>${exponent ? mathml`<mo lspace="0" rspace="0">×</mo><msup><mn>10</mn><mn>${exponent}</mn></msup>` : nothing}`;
  };
  return {
    mark,
    symbol: (term) => lit(name(term), term),
    number: (value, term) =>
      term?.symbol === "⋯"
        ? mathml`<munder><mn>${number(value)}</mn><mtext>${t.say("step.rest")}</mtext></munder>`
        : lit(digits(term ? number(value) : t.typed(Number(value.toPrecision(6)))), term),
    sigma: (index) => mathml`<msub><mi class="sigma">Σ</mi><mi>${index}</mi></msub><mspace width="0.15em"></mspace>`,
    fraction: (above, below) => mathml`<mfrac><mrow>${above}</mrow><mrow>${below}</mrow></mfrac>`,
    power: (base, exponent) => mathml`<msup><mrow>${base}</mrow><mrow>${exponent}</mrow></msup>`,
    // A radical sign stretches only in a mathematical font, which many phones lack.
    root: (inside) => mathml`${mark("√")}<mrow class="radicand">${inside}</mrow>`,
  };
}

function side(tokens: unknown[]) {
  const pieces: unknown[][] = [[EQUALS]];
  for (const token of tokens) {
    if (tokens.length > 8 && (token === PLUS || token === MINUS)) pieces.push([]);
    pieces.at(-1)?.push(token);
  }
  return html`<span class="side">${pieces.map((piece) => html`<math displaystyle="true">${piece}</math>`)}</span>`;
}

/** With `question`, that takes the place of the numbers and the result. */
export function lineOf(ui: StepUi, line: Line, question?: unknown) {
  const pen = penFor(ui);
  const { left } = line;
  const sides = sidesOf(pen, line).slice(0, question ? 1 : 2);
  const result = html`<math class="result" data-symbol=${left.symbol}>${EQUALS}${pen.number(left.value, left)}</math>`;
  return html`<div class="line"><math>${pen.symbol(left)}</math><div>${sides.map(side)}${question ? html`<span class="side"><math>${EQUALS}</math>${question}</span>` : result}</div></div>`;
}
