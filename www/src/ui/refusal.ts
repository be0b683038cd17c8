import { html, nothing } from "lit";
import { explainRefusal } from "../i18n/explain.js";
import type { Frame } from "./ui.js";

/** The last refusal, if it was this control's. */
export function refusalFor({ session: { refused }, t }: Frame, source: string) {
  return refused?.source === source
    ? html`<p class="refusal" role="alert">${explainRefusal(t, refused.refusal)}</p>`
    : nothing;
}
