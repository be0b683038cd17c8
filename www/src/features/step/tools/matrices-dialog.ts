// All weights and biases as text, to be typed over or pasted.

import { html, nothing } from "lit";
import { range } from "../../../engine/range.js";
import { shortest } from "../../../formats/export/subject.js";
import { explainRefusal } from "../../../i18n/explain.js";
import type { Translator } from "../../../i18n/translator.js";
import { showDialog } from "../../../ui/dialog.js";
import { layerName } from "../../../ui/names.js";
import type { PartContext } from "../../../ui/parts.js";
import { readNumbers } from "../working/numbers.js";
import { messages } from "./messages/index.js";

const MOST_PARAMETERS = 10_000;

interface Field {
  label: string;
  rows: number;
  columns: number;
  text: string;
  problem: string;
}

function fieldOf(t: Translator, label: string, matrix: number[][]): Field {
  const text = matrix.map((row) => row.map((value) => t.typed(shortest(value))).join("  ")).join("\n");
  // With a plain minus, the numbers can be copied into a program.
  return { label, text: text.replaceAll("−", "-"), rows: matrix.length, columns: matrix[0]?.length ?? 0, problem: "" };
}

/** The field's matrix. If it has none, its `problem` says why. */
function read(t: Translator, field: Field): number[][] {
  const { rows, columns } = field;
  const { say } = t.including(messages);
  const text = field.text.replace(/^\s*(np\.)?(array|tensor)/, "");
  const numbers = readNumbers(text, rows * columns);
  const stray = numbers.find((word) => typeof word === "string");
  // A transposed matrix has the right count, and must not be taken silently.
  const lines = text.split(/\n|\]\s*,?\s*\[/).filter((line) => /\d/.test(line));
  const isTransposed =
    rows > 1 && columns > 1 && rows !== columns && (lines.length > 1 ? lines : text.split(";")).length === columns;
  if (stray) field.problem = say("problem.notNumber", { text: stray });
  else if (numbers.length !== rows * columns)
    field.problem = say("count", { expected: rows * columns, actual: numbers.length });
  else field.problem = isTransposed ? say("rows", { columns }) : "";
  return range(rows).map((row) => numbers.slice(row * columns, (row + 1) * columns) as number[]);
}

export function showMatrices(context: PartContext): void {
  const ui = context.ui();
  const { t, trial, session } = ui;
  const { say } = t.including(messages);
  const title = say("step.matrices");
  if (trial.parameterCount > MOST_PARAMETERS) {
    showDialog(context, title, () => html`<p>${say("matrices.tooLarge", { count: MOST_PARAMETERS })}</p>`);
    return;
  }
  const now = trial.run.parameters();
  const layer = (index: number) => layerName(ui, index + 1);
  const weights = now.weights.map((matrix, i) =>
    fieldOf(t, say("weights", { layer: layer(i), rows: matrix.length, columns: matrix[0]?.length ?? 0 }), matrix),
  );
  const hasBiases = trial.experiment.network.bias !== "none";
  const biases = hasBiases
    ? now.biases.map((row, i) =>
        fieldOf(
          t,
          say("biases", { layer: layer(i) }),
          row.map((bias) => [bias]),
        ),
      )
    : [];
  let refusal = "";

  const apply = () => {
    const network = {
      weights: weights.map((field) => read(t, field)),
      ...(hasBiases && { biases: biases.map((field) => read(t, field).flat()) }),
    };
    if (![...weights, ...biases].some(({ problem }) => problem)) {
      session.change({ network }, "matrices");
      if (!session.refused) return dialog.close();
      refusal = explainRefusal(t, session.refused.refusal);
    }
    dialog.update();
  };
  const box = (field?: Field) => {
    if (!field) return nothing;
    const keep = ({ target }: Event) => {
      field.text = (target as HTMLTextAreaElement).value;
    };
    return html`<div><label>${field.label}<textarea rows=${Math.min(field.rows + 1, 9)} wrap="off" spellcheck="false"
      aria-invalid=${field.problem !== ""} .value=${field.text} @input=${keep}></textarea></label><p class="refusal" role="alert">${field.problem}</p></div>`;
  };
  const dialog = showDialog(
    context,
    title,
    () => html`<div class="step-tool"><p class="muted">${say("matrices.about")}</p>
    ${weights.map((field, i) => html`<div class="matrices">${box(field)}${box(biases[i])}</div>`)}
    <div class="ending"><p class="refusal" role="alert">${refusal}</p><button class="primary" @click=${apply}>${say("apply")}</button></div></div>`,
  );
}
