import { html, nothing } from "lit";
import type { Frame } from "./ui.js";

/** Opens the run on show as the lab's own, in another tab. */
export function fullLabLink({ t, session, labAddress }: Frame) {
  // The link is made when it is about to be used, since the run moves on in every frame.
  const aim = ({ currentTarget }: Event) => {
    (currentTarget as HTMLAnchorElement).hash = session.link(true) ?? "";
  };
  return labAddress
    ? html`<a class="full-lab" href=${labAddress.href} target="_blank" rel="noopener" @pointerdown=${aim} @focus=${aim} @click=${aim}>${t.say("fullLab")} ↗&#xfe0e;</a>`
    : nothing;
}
