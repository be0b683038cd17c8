// The network's equations on the screen, in MathML.

import { html, mathml, nothing } from "lit";
import { decimalMarkOf } from "../../formats/csv.js";
import { equationsOf, termsOf } from "../../formats/export/equations.js";
import { namedVariables, operatorText } from "../../formats/export/formulas.js";
import { OPERATORS, type Token, type Variable } from "../../formats/export/tokens.js";
import type { Translator } from "../../i18n/translator.js";
import { className, classSymbol } from "../../ui/names.js";
import type { Ui } from "../../ui/ui.js";
import type { Say } from "./job.js";

/** Nobody reads more terms than this, and laying them out is slow. */
const MOST_PARAMETERS = 300;

export function formulaView(ui: Ui, say: Say, digits: number | undefined) {
  const { t, trial } = ui;
  if (trial.parameterCount > MOST_PARAMETERS) return html`<p class="muted">${say("formulas.long")}</p>`;
  // Browsers do not break lines within MathML, so each term stands alone.
  const line = (tokens: Token[]) =>
    html`<p class="equation">${termsOf(tokens).map((term) => html`<math>${term.map((token, i) => tokenView(t, token, term[i - 1], term[i + 1]))}</math>`)}</p>`;
  const names = namedVariables(trial).map(
    ({ name, ...variable }) => html`<span><math>${variableView(variable)}</math>: ${name}</span>`,
  );
  return html`${names.length > 0 ? html`<p class="legend">${names}</p>` : nothing}
    ${[...equationsOf(trial, digits)].map(line)}<p class="muted">${decision(ui, say)}</p>`;
}

function decision(ui: Ui, say: Say): string {
  const { classes, widths, targetRange } = ui.trial.outline;
  if (widths.at(-1) !== 1) return classes > 0 ? say("formulas.largest") : "";
  const name = (index: number) => `${classSymbol(index)} ${className(ui, index)}`;
  const threshold = ui.t.tick((targetRange.low + targetRange.high) / 2);
  return classes > 0 ? say("formulas.threshold", { yes: name(1), no: name(0), threshold }) : "";
}

function tokenView(t: Translator, token: Token, before: Token | undefined, after: Token | undefined) {
  const decimal = decimalMarkOf(t.language);
  if (typeof token === "object") return variableView(token);
  if (typeof token === "number") {
    const [digits = "", power] = String(token).replace(".", decimal).replace("-", "−").split(/e\+?/);
    return mathml`<mn>${digits}</mn>${power ? mathml`<mo>·</mo><msup><mn>10</mn><mn>${power}</mn></msup>` : nothing}`;
  }
  if (!OPERATORS.includes(token)) return mathml`<mi>${token}</mi>`;
  if (token === "*")
    return typeof after === "string" && after !== "("
      ? mathml`<mspace width="0.17em"></mspace>`
      : mathml`<mo>&#x2062;</mo>`;
  const form = token === "-" && before ? "prefix" : "+-".includes(token) ? "infix" : nothing;
  return mathml`<mo stretchy="false" form=${form}>${operatorText(token, decimal).replace("-", "−")}</mo>`;
}

function variableView({ letter, unit, layer, isSquared }: Variable) {
  const name = mathml`<mi>${letter}</mi>`;
  const above = layer ? `(${layer})` : isSquared ? "2" : "";
  if (above) return mathml`<msubsup>${name}<mn>${unit}</mn><mn>${above}</mn></msubsup>`;
  return unit ? mathml`<msub>${name}<mn>${unit}</mn></msub>` : name;
}
