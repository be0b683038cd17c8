import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { range } from "../../engine/range.js";
import { vars } from "../directives.js";
import { classColour } from "../draw/palette.js";
import { className, classSymbol } from "../names.js";
import type { Ui } from "../ui.js";

/** For each part of the data: how often each true class was given each answer. */
export function confusionMatrices(ui: Ui) {
  const { t, trial, palette } = ui;
  const counts = trial.confusion();
  return guard(
    [counts, t, palette],
    () => html`<div class="legend scores">${t.say("confusion.about")}</div>
    <div class="confusion" tabindex="0" role="group" aria-label=${t.say("confusion")}>${counts.map((cells, part) => (cells.some(Boolean) ? matrix(ui, cells, t.say(part ? "test" : "train")) : nothing))}</div>`,
  );
}

function matrix(ui: Ui, cells: Uint32Array, caption: string) {
  const classes = range(ui.trial.outline.classes);
  const most = Math.max(...cells);
  const heading = (index: number, scope: string) =>
    html`<th scope=${scope} title=${className(ui, index)} aria-label=${className(ui, index)}><span ${vars({ colour: classColour(ui.palette, index) })}>${classSymbol(index)}</span></th>`;
  const cell = (truth: number, given: number) => {
    const count = cells[truth * classes.length + given] as number;
    return html`<td class=${truth === given ? "right" : count ? "wrong" : "none"} ${vars({ share: count / most })}>${count}</td>`;
  };
  return html`<table class=${classes.length > 4 ? "dense" : ""}><caption>${caption}</caption>
    <tr><td></td>${classes.map((given) => heading(given, "col"))}</tr>
    ${classes.map((truth) => html`<tr>${heading(truth, "row")}${classes.map((given) => cell(truth, given))}</tr>`)}
  </table>`;
}
