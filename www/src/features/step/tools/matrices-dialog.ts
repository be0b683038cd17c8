// A network's sizes, weights and biases as text, to be typed over or pasted.

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { range } from "../../../engine/range.js";
import type { MatrixProblem } from "../../../formats/matrix/problems.js";
import { explainRefusal, type Refusal } from "../../../i18n/explain.js";
import type { Translator } from "../../../i18n/translator.js";
import { showDialog } from "../../../ui/dialog.js";
import type { PartContext } from "../../../ui/parts.js";
import { MOST_PARAMETERS } from "./layer-sizes.js";
import { type Field, MatricesForm } from "./matrices-form.js";
import { messages } from "./messages/index.js";
import { resizedExperiment } from "./resized-experiment.js";

const SOURCE = "matrices";
const LONGEST_QUOTE = 30;

/** Each element's form outlives its dialog, so that a stray Escape loses nothing. */
const forms = new WeakMap<HTMLElement, MatricesForm>();

/** The form that was left unfinished, unless the network has changed since. */
function formFor(context: PartContext): MatricesForm {
  const { trial } = context.ui();
  const present = {
    widths: trial.outline.widths,
    hasBiases: trial.experiment.network.bias !== "none",
    parameters: trial.parameterCount > MOST_PARAMETERS ? null : trial.parameters(),
  };
  const kept = forms.get(context.element);
  const form = kept && JSON.stringify(kept.present) === JSON.stringify(present) ? kept : new MatricesForm(present);
  forms.set(context.element, form);
  return form;
}

export function showMatrices(context: PartContext): void {
  const { t, session } = context.ui();
  const { say } = t.including(messages);
  let form = formFor(context);
  let refusal = "";

  const apply = () => {
    const typed = form.read(t);
    if (!typed) {
      dialog.update();
      const invalid = dialog.element.querySelector<HTMLElement>('[aria-invalid="true"]');
      invalid?.focus();
      // Focusing alone can leave the label and the message out of sight.
      return invalid?.closest("div")?.scrollIntoView({ block: "nearest" });
    }
    const { network, pattern } = typed;
    if (form.isResized) session.begin(resizedExperiment(context.ui().trial, network, pattern), SOURCE);
    else session.change({ network }, SOURCE);
    if (!session.refused) {
      forms.delete(context.element);
      return dialog.close();
    }
    refusal = explainInDialog(t, session.refused.refusal);
    session.dismiss();
    dialog.update();
  };
  const startOver = () => {
    forms.delete(context.element);
    form = formFor(context);
    refusal = "";
    dialog.update();
    dialog.element.querySelector("input")?.focus();
  };
  const onInput = (keep: (text: string) => void) => (event: Event) => {
    keep((event.target as HTMLInputElement | HTMLTextAreaElement).value);
    refusal = "";
    dialog.update();
  };

  const sizes = () => {
    const problem = form.sizesProblem;
    return html`<div class="sizes"><label>${say("sizes")}<input type="text" autocomplete="off" spellcheck="false"
      aria-invalid=${problem !== null} aria-describedby="sizes-note" .value=${live(form.sizesText)}
      @input=${onInput((text) => form.setSizes(text))}></label>
      <p id="sizes-note" class=${problem ? "refusal" : "muted"} aria-live="polite">${
        problem ? say(`sizes.${problem.code}`, { max: problem.max ?? 0 }) : say("sizes.about")
      }</p></div>`;
  };
  const box = (field: Field) => {
    const problem = form.problemOf(field);
    const id = `typed-${field.kind}-${field.layer}`;
    return html`<div class="typed-${field.kind}"><label for=${id}>${labelOf(t, field, form.widths)}</label>
      <textarea id=${id} rows=${Math.min(field.rows + 1, 9)} wrap="off" spellcheck="false" autocapitalize="off"
        placeholder=${symbolsOf(field)} aria-invalid=${problem !== undefined} aria-describedby="${id}-problem"
        .value=${live(form.textOf(field, t))} @input=${onInput((text) => form.setText(field, text))}></textarea>
      <p id="${id}-problem" class="refusal" role="alert">${problem ? explainProblem(t, problem, field) : nothing}</p></div>`;
  };
  const data = () => {
    const { pattern, isResized, widths } = form;
    if (pattern.length > 0)
      return html`<p class="muted">${say("matrices.onePattern")}</p><div class="matrices">${pattern.map(box)}</div>`;
    return isResized && widths.length > 0 ? html`<p class="muted">${say("matrices.sameData")}</p>` : nothing;
  };
  const dialog = showDialog(
    context,
    say("step.matrices"),
    () => html`<div class="step-tool">${sizes()}<p class="muted">${say("matrices.about")}</p>
    ${form.layers.map((fields) => html`<div class="matrices">${fields.map(box)}</div>`)}${data()}
    <div class="applying"><p class="refusal" role="alert">${refusal}</p>
      ${form.isEdited ? html`<button @click=${startOver}>${say("startOver")}</button>` : nothing}
      <button class="primary" @click=${apply}>${say("apply")}</button></div></div>`,
  );
}

function labelOf(t: Translator, { kind, layer, rows, columns }: Field, widths: number[]): string {
  const { say } = t.including(messages);
  const name = layer === widths.length - 2 ? say("output") : say("layerN", { layer: layer + 1 });
  return say(`field.${kind}`, { layer: name, rows, columns });
}

/** Shows an empty box's layout in the lecture's symbols, as long as each index has one digit. */
function symbolsOf({ kind, rows, columns }: Field): string {
  if (Math.max(rows, columns) > 9) return "";
  const index = (number: number) => "₀₁₂₃₄₅₆₇₈₉"[number];
  const symbol = (row: number, column: number) =>
    ({
      weights: `w${index(row)}${index(column)}`,
      biases: `w${index(row)}₀`,
      input: `x${index(column)}`,
      target: `yᶻ${index(column)}`,
    })[kind];
  const line = (row: number) => range(columns).map((column) => symbol(row + 1, column + 1));
  return range(rows)
    .map((row) => line(row).join("  "))
    .join("\n");
}

function explainProblem(t: Translator, problem: MatrixProblem, { rows, columns }: Field): string {
  const { say } = t.including(messages);
  const text = "text" in problem ? problem.text : "";
  const quote = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  const values = { ...problem, text: quote, expected: rows * columns, wanted: `${rows} × ${columns}` };
  return say(problem.code === "notNumber" ? "problem.notNumber" : `matrix.${problem.code}`, values);
}

/** The typed numbers are of the right kind and count, so a wrong type can only be one too large for 32 bits. */
function explainInDialog(t: Translator, refusal: Refusal): string {
  return refusal.code === "type" ? t.including(messages).say("matrices.overflow") : explainRefusal(t, refusal);
}
