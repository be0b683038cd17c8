// Opens a pasted link, a list of them, a saved file or a table, and saves the present run.

import { html, nothing } from "lit";
import { decode } from "../../../formats/decode.js";
import { hasRunLink, isList, soleLink } from "../../../formats/link-list.js";
import { holdsRun } from "../../../formats/run-file.js";
import { explainRefusal } from "../../../i18n/explain.js";
import { adoptStyle, showDialog } from "../../../ui/dialog.js";
import type { PartContext } from "../../../ui/parts.js";
import { saveRun } from "../../../ui/save-run.js";
import { contests, showContest } from "./contest-dialog.js";
import { messages } from "./messages/index.js";
import css from "./open.css?inline";

/** More than the largest table that Save can write, and less than the longest string that a browser can hold. */
const MOST_MEGABYTES = 500;

/** Enough of a file to tell a table, which may be large and has its own reader, from links and saved runs. */
const SAMPLE_BYTES = 1 << 20;

const isRun = (text: string) => text.trimStart().startsWith("{") || hasRunLink(text);

/** `dropped` is a file that was dropped on the lab. */
export function showOpen(context: PartContext, dropped?: unknown): void {
  const { t, session, offers, usePart } = context.ui();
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
    session.open(soleLink(source));
    if (!session.refused) return dialog.close();
    refuse(explainRefusal(t, session.refused.refusal));
    session.dismiss();
  };
  const openTable = (table: File | string) => {
    dialog.close();
    usePart("import", table);
  };
  const read = async (blob: Blob) => (await decode(new Uint8Array(await blob.arrayBuffer()))).text;
  /** Null for a table. */
  const sourceIn = async (file: File) => {
    const sample = await read(file.slice(0, SAMPLE_BYTES));
    // What the table dialog would hand back must stay here, or the two would pass it to and fro.
    const stays = /\.json$/i.test(file.name) || isRun(sample) || (await holdsRun(file));
    if (offers("import") && !stays) return null;
    return file.size > SAMPLE_BYTES ? read(file) : sample;
  };
  const openFile = (file: File | undefined) => {
    if (!file) return;
    if (file.size > MOST_MEGABYTES * 1e6) return refuse(say("tooLarge", { megabytes: MOST_MEGABYTES }));
    sourceIn(file).then(
      (source) => (source === null ? openTable(file) : open(source)),
      () => refuse(say("unreadable")),
    );
  };
  const onSubmit = (event: Event) => {
    event.preventDefault();
    const text = dialog.element.querySelector("textarea")?.value ?? "";
    if (offers("import") && text.trim().includes("\n") && !isRun(text)) openTable(text);
    else open(text);
  };
  const onKey = (event: KeyboardEvent) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) onSubmit(event);
  };
  const onChosen = ({ target }: Event) => {
    const picker = target as HTMLInputElement;
    openFile(picker.files?.[0]);
    // Otherwise the same file, once mended, could not be chosen again.
    picker.value = "";
  };

  // There is no form, since a sandboxed frame would not submit it.
  const content = () => html`<div class="open">
    <label>${say("link")}<textarea rows="5" autofocus spellcheck="false" @keydown=${onKey}></textarea></label>
    <div class="foot"><p class="muted">${say("list")}</p><button class="primary" title="Ctrl+Enter" aria-keyshortcuts="Control+Enter Meta+Enter" @click=${onSubmit}>${say("openLink")}</button></div>
    ${lastContest ? html`<button @click=${() => check(lastContest)}>${say("lastContest")}</button>` : nothing}
    <div class="drop">
      <button @click=${() => dialog.element.querySelector("input")?.click()}>${say("choose")}</button>
      <span class="muted">${say("drop")}</span>
      <input type="file" hidden @change=${onChosen}>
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
