// What has been typed into "Type weights", and the boxes that its sizes call for.

import { range } from "../../../engine/range.js";
import { shortest } from "../../../formats/export/subject.js";
import { MatrixError, type MatrixProblem } from "../../../formats/matrix/problems.js";
import { readMatrix, readVector } from "../../../formats/matrix/read.js";
import type { Parameters, Pattern } from "../../../generated/types.js";
import type { Translator } from "../../../i18n/translator.js";
import { layersOf, readSizes, type SizesProblem } from "./layer-sizes.js";
import type { TypedNetwork } from "./resized-experiment.js";

/** The network as it was when the dialog opened. `parameters` is null if there are too many to show. */
export interface PresentNetwork {
  widths: number[];
  hasBiases: boolean;
  parameters: Parameters | null;
}

/** A box for numbers. Those of the pattern have layer 0. */
export interface Field {
  kind: "weights" | "biases" | "input" | "target";
  layer: number;
  rows: number;
  columns: number;
}

const keyOf = ({ kind, layer }: Field) => `${kind} ${layer}`;

export class MatricesForm {
  sizesText = "";
  sizesProblem: SizesProblem | null = null;
  /** The last sizes that could be read, so that a typo leaves the boxes as they are. */
  widths: number[] = [];
  /** It also keeps the text of boxes that the sizes have taken away, since they may come back. */
  readonly #typed = new Map<string, string>();
  readonly #problems = new Map<string, MatrixProblem>();

  constructor(readonly present: PresentNetwork) {
    this.setSizes(present.widths.join("-"));
  }

  get isEdited(): boolean {
    return this.#typed.size > 0 || this.sizesText !== this.present.widths.join("-");
  }

  get isResized(): boolean {
    return String(this.widths) !== String(this.present.widths);
  }

  /** For each layer its weights, and its biases if it has any. */
  get layers(): Field[][] {
    return layersOf(this.widths).map(({ rows, columns }, layer) => [
      { kind: "weights", layer, rows, columns },
      ...(this.present.hasBiases ? [{ kind: "biases", layer, rows, columns: 1 } as const] : []),
    ]);
  }

  /** The input and the target, or nothing while the present data suits the sizes. */
  get pattern(): Field[] {
    const ends = (widths: number[]) => [widths[0], widths.at(-1)];
    const [inputs, outputs] = ends(this.widths);
    if (!inputs || !outputs || String([inputs, outputs]) === String(ends(this.present.widths))) return [];
    return [
      { kind: "input", layer: 0, rows: 1, columns: inputs },
      { kind: "target", layer: 0, rows: 1, columns: outputs },
    ];
  }

  setSizes(text: string): void {
    const sizes = readSizes(text, this.present.hasBiases);
    this.sizesText = text;
    this.sizesProblem = Array.isArray(sizes) ? null : sizes;
    if (Array.isArray(sizes)) this.widths = sizes;
    this.#problems.clear();
  }

  setText(field: Field, text: string): void {
    this.#typed.set(keyOf(field), text);
    this.#problems.delete(keyOf(field));
  }

  /** What was typed, or else the present numbers of a layer whose size is unchanged. */
  textOf(field: Field, t: Translator): string {
    return this.#typed.get(keyOf(field)) ?? inColumns(t, this.#presentNumbers(field));
  }

  problemOf(field: Field): MatrixProblem | undefined {
    return this.#problems.get(keyOf(field));
  }

  /** Null if something could not be read. Every box then has its own problem. */
  read(t: Translator): { network: TypedNetwork; pattern: Pattern | null } | null {
    if (this.sizesProblem) return null;
    const fields = [...this.layers.flat(), ...this.pattern];
    const all = (kind: Field["kind"]) => fields.filter((one) => one.kind === kind).map((one) => this.#read(one, t));
    const vectors = (kind: Field["kind"]) => all(kind).map((rows) => rows.flat());
    const network = { weights: all("weights"), ...(this.present.hasBiases && { biases: vectors("biases") }) };
    const [[input], [target]] = [vectors("input"), vectors("target")];
    return this.#problems.size > 0 ? null : { network, pattern: input && target ? { input, target } : null };
  }

  #read(field: Field, t: Translator): number[][] {
    const { kind, rows, columns } = field;
    const text = this.textOf(field, t);
    try {
      return kind === "weights" ? readMatrix(text, rows, columns) : [readVector(text, rows * columns)];
    } catch (error) {
      if (!(error instanceof MatrixError)) throw error;
      this.#problems.set(keyOf(field), error.problem);
      return [];
    }
  }

  #presentNumbers({ kind, layer }: Field): number[][] {
    const { parameters, widths } = this.present;
    if (!parameters || range(2).some((end) => widths[layer + end] !== this.widths[layer + end])) return [];
    if (kind === "weights") return parameters.weights[layer] ?? [];
    return kind === "biases" ? (parameters.biases[layer] ?? []).map((bias) => [bias]) : [];
  }
}

function inColumns(t: Translator, matrix: number[][]): string {
  // With a plain minus, the numbers can be copied into a program.
  const cells = matrix.map((row) => row.map((value) => t.typed(shortest(value)).replace("−", "-")));
  const widths = cells[0]?.map((_, column) => Math.max(...cells.map((row) => row[column]?.length ?? 0))) ?? [];
  const padded = (cell: string, column: number) => cell.padEnd(widths[column] ?? 0);
  return cells.map((row) => row.map(padded).join("  ").trimEnd()).join("\n");
}
