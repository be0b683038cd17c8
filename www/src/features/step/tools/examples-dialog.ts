import { html } from "lit";
import { showDialog } from "../../../ui/dialog.js";
import type { PartContext } from "../../../ui/parts.js";
import { examples } from "./examples.js";
import { messages } from "./messages/index.js";

export function showExamples(context: PartContext): void {
  const { t, session } = context.ui();
  const { say } = t.including(messages);
  const entry = (id: keyof typeof examples) => {
    const load = () => {
      session.begin(examples[id], `example ${id}`);
      dialog.close();
    };
    return html`<div class="example"><div><h3>${say(id)}</h3><p class="muted">${say(`${id}.about`)}</p></div>
      <button aria-label="${say("load")}: ${say(id)}" @click=${load}>${say("load")}</button></div>`;
  };
  const ids = Object.keys(examples) as (keyof typeof examples)[];
  const dialog = showDialog(
    context,
    say("step.examples"),
    () => html`<div class="step-tool"><p>${say("examples.about")}</p>${ids.map(entry)}</div>`,
  );
}
