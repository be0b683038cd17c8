// The dialog that takes a table, shows how it was read, and starts a run on it.

import { html, nothing } from "lit";
import type { Experiment } from "../../../engine/types.js";
import { choices } from "../../../generated/types.js";
import { explainRefusal } from "../../../i18n/explain.js";
import { adoptStyle, showDialog } from "../../../ui/dialog.js";
import { select } from "../../../ui/inputs.js";
import type { PartContext } from "../../../ui/parts.js";
import { Draft, type Reading, type Role } from "./draft.js";
import css from "./import.css?inline";
import { wordsFor } from "./messages/index.js";
import { columnsTable, formatMenus, outcome } from "./preview.js";
import { type Sample, samples } from "./samples.js";

/** `given` is a file that was dropped, or text that was pasted. */
export function showImport(context: PartContext, given?: unknown): void {
  const { t, session, usePart } = context.ui();
  if (given instanceof File && given.name.endsWith(".json")) {
    usePart("open", given);
    return;
  }
  const say = wordsFor(t);
  const draft = new Draft(() => dialog.update());
  let sample: Sample | null = null;
  let refusal = "";

  const take = (role: Role, contents: File | string | undefined) => {
    if (!contents) return;
    if (role === "main") sample = null;
    refusal = "";
    void draft
      .read(role, { name: typeof contents === "string" ? say("pasted") : contents.name, contents })
      .then(keepFocus);
  };
  const takeSample = (name: Sample) => {
    sample = name;
    const contents = samples[name].text.replace(/.*/, say(`${name}.header`));
    void draft.read("main", { name: say(name), contents }).then(keepFocus);
  };
  /** The button that was pressed has gone from the dialog. */
  const keepFocus = () => dialog.element.querySelector<HTMLElement>(".primary:enabled, .file button")?.focus();

  const use = () => {
    const { data: old, features: _, network, training, ...rest } = context.ui().trial.settings;
    const experiment: Experiment = {
      ...rest,
      data: { seed: old?.seed, ...draft.result?.data },
      // What depends on the old data's inputs and targets goes back to its default.
      network: { ...network, output: undefined, weights: undefined, biases: undefined },
      training: { ...training, loss: undefined },
    };
    session.begin(experiment, "import");
    if (session.refused) {
      refusal = explainRefusal(t, session.refused.refusal);
      session.dismiss();
      return dialog.update();
    }
    session.display.set({ slice: sample ? samples[sample].slice : [0, 1, 0], zoom: null, probe: null });
    dialog.close();
  };

  const fileButton = (role: Role, label: string) => {
    const onChosen = ({ target }: Event) => {
      const picker = target as HTMLInputElement;
      take(role, picker.files?.[0]);
      picker.value = "";
    };
    return html`<button @click=${({ target }: Event) => ((target as Element).nextElementSibling as HTMLElement).click()}>${label}</button>
      <input type="file" hidden data-role=${role} @change=${onChosen}>`;
  };
  const heading = ({ name, table }: Reading, action: unknown) => html`<div class="file"><strong>${name}</strong>
    <span class="muted">${table ? say("rows", { count: table.columns[0]?.values.length ?? 0 }) : ""}</span>${action}</div>`;

  const welcome = () => html`<div class="drop">${fileButton("main", say("choose"))}<p class="muted">${say("kinds")}</p>
      <textarea rows="2" aria-label=${say("paste")} placeholder=${say("paste")}></textarea>
      <button class="typed" @click=${() => take("main", dialog.element.querySelector("textarea")?.value)}>${say("readTyped")}</button></div>
    ${(Object.keys(samples) as Sample[]).map(
      (name) =>
        html`<div class="sample"><button @click=${() => takeSample(name)}>${say(name)}</button><p class="muted">${say(`${name}.credit`)}</p></div>`,
    )}`;

  const preview = (main: Reading) => {
    const { test, problem, progress, choice } = draft;
    const tasks = choices.Task.map((value) => ({ value, label: t.say(`choice.${value}`) }));
    return html`${heading(main, fileButton("main", say("another")))}
      ${sample ? html`<p class="muted">${say(`${sample}.credit`)}</p>` : formatMenus(say, draft, "main", main)}
      ${main.table ? columnsTable(t, say, draft, main.table) : nothing}
      ${
        main.table
          ? html`<div class="file"><label>${t.say("data.task")} ${select(t.say("data.task"), tasks, choice.task, (task) => progress === null && draft.choose({ task }))}</label>
        ${test ? nothing : fileButton("test", say("addTest"))}</div>`
          : nothing
      }
      ${
        test
          ? html`<div class="test-file" role="group" aria-label=${say("testFile")}>
        ${heading({ ...test, name: `${say("testFile")}: ${test.name}` }, html`<button @click=${() => draft.dropTest().then(keepFocus)}>${say("remove")}</button>`)}
        ${formatMenus(say, draft, "test", test)}</div>`
          : nothing
      }
      ${progress === null ? nothing : html`<progress aria-label=${say("reading")} value=${progress}></progress>`}
      <p class="refusal" role="alert">${problem ? say(problem.code, problem.values) : refusal}</p>
      <div class="foot"><div role="status">${outcome(say, draft)}</div>
        <button class="primary" ?disabled=${!draft.result} @click=${use}>${say("use")}</button></div>`;
  };

  adoptStyle(context, css);
  const content = () => html`<div class="import">${draft.main ? preview(draft.main) : welcome()}</div>`;
  const dialog = showDialog(context, say("title"), content, () => draft.cancel());
  const receive = (event: Event, contents: File | string | undefined) => {
    event.preventDefault();
    take("main", contents);
  };
  dialog.element.addEventListener("dragover", (event) => event.preventDefault());
  dialog.element.addEventListener("drop", (event) => receive(event, event.dataTransfer?.files[0]));
  dialog.element.addEventListener("paste", (event) =>
    receive(event, event.clipboardData?.getData("text/plain") || event.clipboardData?.files[0]),
  );
  if (given instanceof File || typeof given === "string") take("main", given);
}
