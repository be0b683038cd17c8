// The panel around the network diagram: its hint, its legend and the weight editor.

import { html, nothing } from "lit";
import { createRef, ref } from "lit/directives/ref.js";
import { HEALTH_SYMBOLS } from "../draw/diagram-tiles.js";
import { refusalFor } from "../refusal.js";
import type { Panel, Ui } from "../ui.js";
import { Diagram } from "./diagram.js";
import { addLayerButton } from "./layer-controls.js";
import { weightEditor } from "./weight-editor.js";

export class NetworkPanel implements Panel {
  readonly #diagram: Diagram;
  readonly #root = createRef<HTMLElement>();
  #wantsFocus = false;

  constructor(refresh: () => void) {
    this.#diagram = new Diagram(refresh, (byKeyboard) => {
      this.#wantsFocus = byKeyboard;
    });
  }

  render(ui: Ui) {
    const { t, display } = ui;
    const { editing } = display.now;
    const close = () => {
      const tile = `.unit[data-level="${(editing?.layer ?? 0) + 1}"]`;
      const root = this.#root.value;
      (
        root?.querySelector<HTMLElement>(`${tile}[data-unit="${editing?.to}"]`) ??
        root?.querySelector<HTMLElement>(tile)
      )?.focus({ preventScroll: true });
      display.set({ editing: null });
    };
    return html`<section class="panel network" aria-label=${t.say("section.network")} ${ref(this.#root)}>
      <div class="heading"><h2>${t.say("section.network")}</h2>${ui.offers("text") ? html`<span class="muted">${t.say("network.hint")}</span>` : nothing}</div>
      ${this.#diagram.render(ui)}
      ${["network.hidden", "features", "edit"].map((source) => refusalFor(ui, source))}
      <div class="footer">${editing ? weightEditor(ui, editing, close) : html`${legend(ui)}${addLayerButton(ui)}`}</div>
    </section>`;
  }

  paint(ui: Ui, milliseconds: number): boolean {
    if (this.#wantsFocus) this.#root.value?.querySelector<HTMLElement>(".weight-editor select")?.focus();
    this.#wantsFocus = false;
    return this.#diagram.paint(ui, milliseconds);
  }

  free(): void {
    this.#diagram.free();
  }
}

function legend(ui: Ui) {
  const { t } = ui;
  const health = ui.trial.health();
  const ailment = (name: "dead" | "saturated") =>
    health.includes(name) ? html`<span><b class="badge">${HEALTH_SYMBOLS[name]}</b> ${t.say(name)}</span>` : nothing;
  return html`<div class="legend">
    <span><i class="key positive"></i>${t.say("positive")}</span><span><i class="key negative"></i>${t.say("negative")}</span>
    ${ailment("dead")}${ailment("saturated")}
    ${ui.offers("weights") && ui.offers("text") ? html`<span>${t.say("editHint")}</span>` : nothing}
  </div>`;
}
