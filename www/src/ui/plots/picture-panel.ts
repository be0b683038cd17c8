// The panel that holds the decision boundary, the hidden space or weight space, with their legend.

import { html, nothing } from "lit";
import { tabs, toggle } from "../inputs.js";
import type { Panel, Ui } from "../ui.js";
import { dataLegend } from "./axis-titles.js";
import { BoundaryPlot } from "./boundary-plot.js";
import { WarpPlot } from "./warp-plot.js";
import { WeightSpacePlot } from "./weight-space-plot.js";

export class PicturePanel implements Panel {
  readonly boundary: BoundaryPlot;
  readonly #warp: WarpPlot;
  readonly #space: WeightSpacePlot;

  constructor(refresh: () => void) {
    this.boundary = new BoundaryPlot(refresh);
    this.#warp = new WarpPlot(refresh);
    this.#space = new WeightSpacePlot(refresh);
  }

  render(ui: Ui) {
    const { t, display, trial } = ui;
    const title = t.say(trial.outline.classes > 0 ? "boundary" : "prediction");
    const options = [
      { value: "boundary", label: title },
      { value: "warp", label: t.say("warp") },
      { value: "weightSpace", label: t.say("weightSpace") },
    ] as const;
    // A unit in the spotlight is always shown, on whichever tab.
    const other = display.now.spotlight
      ? null
      : { boundary: null, warp: this.#warp, weightSpace: this.#space }[display.now.picture];
    return html`<section class="panel picture" aria-label=${title}>
      <div class="heading">${tabs(title, options, display.now.picture, (picture) => display.set({ picture, spotlight: null }))}</div>
      ${(other ?? this.boundary).render(ui)}
      <div class="legend">${other ? other.menus(ui) : plotLegend(ui)}</div>
    </section>`;
  }

  paint(ui: Ui, milliseconds: number): boolean {
    return this.#warp.paint(ui) || this.#space.paint(ui, milliseconds) || this.boundary.paint(ui, milliseconds);
  }

  free(): void {
    this.boundary.free();
    this.#space.free();
  }
}

export function plotLegend(ui: Ui) {
  const { t, display, trial } = ui;
  const { classes, trainCount, testCount, targetRange } = trial.outline;
  const flag = (name: "showTest" | "showWrong" | "hardColours", text: string, applies: boolean) =>
    applies && ui.offers(name)
      ? toggle(text, display.now[name], () => display.set({ [name]: !display.now[name] }), t.say(name))
      : nothing;
  return html`${dataLegend(ui)}<span>${classes > 0 ? "●▲" : "○"} ${t.say("train")}</span>
    ${flag("showTest", `${classes > 0 ? "○△" : "□"} ${t.say("test")}`, testCount > 0)}
    ${flag("showWrong", `× ${t.say("wrong")}`, classes > 0)}
    ${flag("hardColours", t.say("hardColours"), classes > 0 || display.now.hardColours)}
    ${classes > 0 ? nothing : html`<span class="scale">${t.measured(targetRange.low, 2)}<i></i>${t.measured(targetRange.high, 2)}</span>`}
    ${trial.shown.length < trainCount + testCount ? html`<span>${t.say("sampled", { count: trial.shown.length })}</span>` : nothing}`;
}
