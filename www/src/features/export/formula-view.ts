// The network's equations on the screen, in MathML.

import { html, nothing } from "lit";
import { decimalMarkOf } from "../../formats/csv.js";
import { type Equation, equationsOf } from "../../formats/export/equations.js";
import { namedVariables } from "../../formats/export/formulas.js";
import { write } from "../../formats/formula/notation.js";
import { equalTo, math, mathmlNotation } from "../../ui/mathml.js";
import { className, classSymbol } from "../../ui/names.js";
import type { Ui } from "../../ui/ui.js";
import type { Say } from "./job.js";

/** Nobody reads more terms than this, and laying them out is slow. */
const MOST_PARAMETERS = 300;

export function formulaView(ui: Ui, say: Say, digits: number | undefined) {
  const { t, trial } = ui;
  if (trial.parameterCount > MOST_PARAMETERS) return html`<p class="muted">${say("formulas.long")}</p>`;
  const notation = { ...mathmlNotation(decimalMarkOf(t.language)), fraction: undefined };
  const line = ([left, right]: Equation) =>
    html`<p class="equation">${math(write(notation, left))}${equalTo(write(notation, right))}</p>`;
  const names = namedVariables(trial.subject).map(
    ({ name, term }) => html`<span>${math(notation.symbol(term))}: ${name}</span>`,
  );
  return html`${names.length > 0 ? html`<p class="legend">${names}</p>` : nothing}
    ${[...equationsOf(trial.subject, digits)].map(line)}<p class="muted">${decision(ui, say)}</p>`;
}

function decision(ui: Ui, say: Say): string {
  const { classes, widths, targetRange } = ui.trial.outline;
  if (widths.at(-1) !== 1) return classes > 0 ? say("formulas.largest") : "";
  const name = (index: number) => `${classSymbol(index)} ${className(ui, index)}`;
  const threshold = ui.t.tick((targetRange.low + targetRange.high) / 2);
  return classes > 0 ? say("formulas.threshold", { yes: name(1), no: name(0), threshold }) : "";
}
