// The compact form for lecture notes: only the panels and controls that the author chose.

import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { MEASURES } from "../../state/display.js";
import { settings } from "../../state/settings.js";
import { applies, MeasuresPanel } from "../../ui/charts/measures-panel.js";
import { NetworkPanel } from "../../ui/diagram/network-panel.js";
import { notices } from "../../ui/notices.js";
import { hasAxisTitles } from "../../ui/plots/axis-titles.js";
import { BoundaryPlot } from "../../ui/plots/boundary-plot.js";
import { plotLegend } from "../../ui/plots/picture-panel.js";
import { WarpPlot } from "../../ui/plots/warp-plot.js";
import { WeightSpacePlot } from "../../ui/plots/weight-space-plot.js";
import { isShown } from "../../ui/settings/setting-row.js";
import { settingRows, settingsInputs } from "../../ui/settings/sidebar.js";
import { transport } from "../../ui/transport.js";
import type { FigureOptions, Panel, Ui } from "../../ui/ui.js";
import { undoButtons } from "../../ui/undo-buttons.js";

export class FigureView implements Panel {
  readonly #boundary: BoundaryPlot;
  readonly #warp: WarpPlot;
  readonly #space: WeightSpacePlot;
  readonly #network: NetworkPanel;
  readonly #measures: MeasuresPanel[];

  constructor(
    refresh: () => void,
    readonly options: (ui: Ui) => FigureOptions,
  ) {
    this.#boundary = new BoundaryPlot(refresh);
    this.#warp = new WarpPlot(refresh);
    this.#space = new WeightSpacePlot(refresh);
    this.#network = new NetworkPanel(refresh);
    this.#measures = MEASURES.map(() => new MeasuresPanel(refresh));
  }

  render(ui: Ui) {
    const { panels, footer } = this.options(ui);
    const has = (panel: string) => panels.includes(panel);
    const rows = () =>
      settings.filter((setting) => isShown(ui, setting) && !(setting.place === "diagram" && has("network")));
    const hasLegend =
      ui.trial.outline.classes === 0 ||
      hasAxisTitles(ui) ||
      ["showTest", "showWrong", "hardColours"].some((control) => ui.offers(control));
    const isPair = panels.length === 2 && has("boundary") && has("network");
    const measures = MEASURES.map((measure, i) =>
      has(measure) && applies(ui, measure)
        ? html`<div class="measures"><h2>${ui.t.say(measure)}</h2>${this.#measures[i]?.show(ui, measure)}</div>`
        : nothing,
    );
    return html`<div class="figure ${isPair ? "pair" : ""}">
      ${has("boundary") ? html`<div class="picture">${this.#boundary.render(ui)}${hasLegend ? html`<div class="legend">${plotLegend(ui)}</div>` : nothing}</div>` : nothing}
      ${has("warp") ? html`<div class="picture">${this.#warp.render(ui)}<div class="legend">${this.#warp.menus(ui)}</div></div>` : nothing}
      ${has("weightSpace") ? html`<div class="picture">${this.#space.render(ui)}<div class="legend">${this.#space.menus(ui)}</div></div>` : nothing}
      <div class="beside">${transport(ui)}${notices(ui)}
        <div class="rows">${guard([...settingsInputs(ui), ui.offers, has("network")], () => settingRows(ui, rows()))}</div>${measures}
        <div class="last-line">${undoButtons(ui)}${footer}</div>
      </div>
      ${has("network") ? this.#network.render(ui) : nothing}
    </div>`;
  }

  paint(ui: Ui, milliseconds: number): boolean {
    const busy = [
      this.#boundary.paint(ui, 0.7 * milliseconds),
      this.#warp.paint(ui),
      this.#space.paint(ui, 0.5 * milliseconds),
      this.#network.paint(ui, 0.3 * milliseconds),
    ];
    return busy.includes(true);
  }

  free(): void {
    this.#boundary.free();
    this.#space.free();
    this.#network.free();
  }
}
