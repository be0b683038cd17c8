import { html } from "lit";
import { guard } from "lit/directives/guard.js";
import { drawThumbnail } from "../draw/thumbnail.js";
import { choices } from "../generated/types.js";
import { choiceName } from "./names.js";
import type { Ui } from "./ui.js";

export function shapePicker({ t, session, trial, palette }: Ui) {
  return html`<div class="shapes" role="group" aria-label=${t.say("data.shape")}>${choices.Shape.map(
    (shape) => html`<button aria-pressed=${shape === trial.experiment.data.shape} aria-label=${choiceName(t, shape)}
      title=${choiceName(t, shape)} @click=${() => session.set("data.shape", shape)}
      >${guard([palette], () => drawThumbnail(session.lab, shape, palette))}</button>`,
  )}</div>`;
}
