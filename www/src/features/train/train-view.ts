import { html } from "lit";
import { MeasuresPanel } from "../../ui/charts/measures-panel.js";
import { NetworkPanel } from "../../ui/diagram/network-panel.js";
import { notices } from "../../ui/notices.js";
import { PicturePanel } from "../../ui/plots/picture-panel.js";
import { transport } from "../../ui/transport.js";
import type { Panel, Ui } from "../../ui/ui.js";

export class TrainView implements Panel {
  readonly #network: NetworkPanel;
  readonly #picture: PicturePanel;
  readonly #measures: MeasuresPanel;

  constructor(refresh: () => void) {
    this.#network = new NetworkPanel(refresh);
    this.#picture = new PicturePanel(refresh);
    this.#measures = new MeasuresPanel(refresh);
  }

  render(ui: Ui) {
    return html`<div class="workspace">${transport(ui)}${notices(ui)}${this.#picture.render(ui)}${this.#measures.render(ui)}${this.#network.render(ui)}</div>`;
  }

  paint(ui: Ui, milliseconds: number): boolean {
    return [this.#picture.paint(ui, 0.7 * milliseconds), this.#network.paint(ui, 0.3 * milliseconds)].includes(true);
  }

  free(): void {
    this.#network.free();
    this.#picture.free();
  }
}
