import { html, nothing } from "lit";
import { icon } from "./inputs.js";
import type { Frame } from "./ui.js";

/** The lab has these in its header, and a figure of its own. */
export function undoButtons({ t, session, offers }: Frame) {
  const button = (name: "undo" | "redo", isPossible: boolean) =>
    html`<button class="symbol ${name}" aria-label=${t.say(name)} title=${t.say(`${name}.help`)} ?disabled=${!isPossible}
      @click=${() => session[name]()}>${icon(name)}<span>${t.say(name)}</span></button>`;
  return offers("undo")
    ? html`<div class="history">${button("undo", session.canUndo)}${button("redo", session.canRedo)}</div>`
    : nothing;
}

/** Ctrl+Z undoes, and Ctrl+Shift+Z or Ctrl+Y redoes. Returns whether it was one of those. */
export function undoByKey(event: KeyboardEvent, { session, offers }: Frame): boolean {
  const key = (event.ctrlKey || event.metaKey) && !event.altKey ? event.key.toLowerCase() : "";
  if (!(key === "z" || (key === "y" && event.ctrlKey)) || !offers("undo")) return false;
  event.preventDefault();
  event.stopPropagation();
  if (key === "z" && !event.shiftKey) session.undo();
  else session.redo();
  return true;
}
