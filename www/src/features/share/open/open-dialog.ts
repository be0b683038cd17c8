// Opens a pasted link, a list of them or a saved file, and saves the present run.

import { html, nothing } from "lit";
import { isList } from "../../../formats/link-list.js";
import { explainRefusal } from "../../../i18n/explain.js";
import { adoptStyle, showDialog } from "../../../ui/dialog.js";
import type { PartContext } from "../../../ui/parts.js";
import { saveRun } from "../../../ui/save-run.js";
import { contests, showContest } from "./contest-dialog.js";
import { messages } from "./messages/index.js";
import css from "./open.css?inline";

/** More than the largest table that Save can write, and less than the longest string that a browser can hold. */
const MOST_MEGABYTES = 500;

/** `dropped` is a file that was dropped on the lab. */
export function showOpen(context: PartContext, dropped?: unknown): void {
  const { t, session } = context.ui();
  const { say } = t.including(messages);
  let problem = "";

  const refuse = (reason: string) => {
    problem = `${t.say("problem.notOpened")} ${reason}`;
    dialog.update();
  };
  const check = (links: Parameters<typeof showContest>[1]) => {
    dialog.close();
    showContest(context, links);
  };
  const lastContest = contests.get(context.element);
  const open = (source: string) => {
    if (isList(source)) return check(source);
    session.open(source);
    if (!session.refused) return dialog.close();
    refuse(explainRefusal(t, session.refused.refusal));
    session.dismiss();
  };
  const openFile = (file: File | undefined) => {
    if (file && file.size > MOST_MEGABYTES * 1e6) refuse(say("tooLarge", { megabytes: MOST_MEGABYTES }));
    else file?.text().then(open, () => refuse(say("unreadable")));
  };
  const onSubmit = (event: Event) => {
    event.preventDefault();
    open(dialog.element.querySelector("textarea")?.value ?? "");
  };
  const onChosen = ({ target }: Event) => {
    const picker = target as HTMLInputElement;
    openFile(picker.files?.[0]);
    // Otherwise the same file, once mended, could not be chosen again.
    picker.value = "";
  };

  // There is no form, since a sandboxed frame would not submit it.
  const content = () => html`<div class="open">
    <label>${say("link")}<textarea rows="3" autofocus spellcheck="false"
      @keydown=${(event: KeyboardEvent) => event.key === "Enter" && onSubmit(event)}></textarea></label>
    <div class="foot"><p class="muted">${say("list")}</p><button class="primary" @click=${onSubmit}>${say("openLink")}</button></div>
    ${lastContest ? html`<button @click=${() => check(lastContest)}>${say("lastContest")}</button>` : nothing}
    <div class="drop">
      <button @click=${() => dialog.element.querySelector("input")?.click()}>${say("choose")}</button>
      <span class="muted">${say("drop")}</span>
      <input type="file" accept=".json,.txt" hidden @change=${onChosen}>
    </div>
    <p class="refusal" role="alert">${problem}</p>
    <div class="foot"><p class="muted">${say("keeps")}</p><button @click=${() => saveRun(context.ui())}>${say("save")}</button></div>
  </div>`;

  adoptStyle(context, css);
  const dialog = showDialog(context, t.say("open"), content);
  if (dropped instanceof File) openFile(dropped);
  for (const type of ["dragover", "drop"] as const) {
    dialog.element.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      if (type === "drop") openFile(event.dataTransfer.files[0]);
    });
  }
}
