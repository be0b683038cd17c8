// A goal's conditions, ticked as they are met, and then the link to hand in.

import { html, nothing } from "lit";
import messages from "../../../lessons/messages.json";
import type { BackpropLab } from "../../element/lab-element.js";
import type { Translator } from "../../i18n/translator.js";
import { type Condition, checkGoal, type Task } from "./goal.js";

export function goalStatus(t: Translator, task: Task, figure: BackpropLab | undefined, labAddress: URL | null) {
  if (!figure?.run) return nothing;
  const { say } = t.including(messages);
  const { isMet, conditions } = checkGoal(task, figure.run);
  const line = ({ name, isMet, wanted, actual }: Condition) => {
    const values = name.endsWith("Accuracy")
      ? { wanted: t.percent(wanted), actual: t.percent(actual) }
      : { wanted, actual: name === "worstError" ? t.measured(actual) : actual };
    return html`<li class=${isMet ? "met" : ""}><span role="img" aria-label=${say(isMet ? "yes" : "no")}>${isMet ? "✓" : "○"}</span>${say(name, values)}</li>`;
  };
  const address = () => `${labAddress?.href.split("#")[0] ?? ""}${figure.currentLink() ?? ""}`;
  const selectAll = ({ target }: Event) => (target as HTMLTextAreaElement).select();
  return html`<ul class="conditions">${conditions.map(line)}</ul>
    <p role="status"><b>${say(isMet ? "met" : "notMet")}</b></p>
    ${isMet ? html`<textarea class="hand-in" readonly rows="3" aria-label=${say("met")} .value=${address()} @focus=${selectAll}></textarea>` : nothing}`;
}
