import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { choices } from "../../generated/types.js";
import { choiceName } from "../../state/setting-names.js";
import { drawThumbnail } from "../draw/thumbnail.js";
import { scriptAddress } from "../script-address.js";
import type { Ui } from "../ui.js";

export function shapePicker({ t, session, trial, palette, offers, usePart }: Ui) {
  return html`<div class="shapes" role="group" aria-label=${t.say("data.shape")}>${choices.Shape.map(
    (shape) => html`<button aria-pressed=${shape === trial.experiment.data.shape} aria-label=${choiceName(t, shape)}
      title=${choiceName(t, shape)} @click=${() => session.set("data.shape", shape)}
      >${guard([palette], () => drawThumbnail(shape, palette))}</button>`,
  )}</div>
  <div class="sources">${scriptAddress && offers("draw") ? html`<button @click=${() => usePart("draw")}>${t.say("draw")}</button>` : nothing}
    ${scriptAddress && offers("import") ? html`<button title=${t.say("import.help")} @click=${() => usePart("import")}>${t.say("import")}</button>` : nothing}</div>`;
}
