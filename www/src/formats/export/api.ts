// The exports as the library offers them.

import { checkChoice, checkWhole } from "../../engine/refusals.js";
import type { Run } from "../../engine/run.js";
import type { DecimalMark } from "../csv.js";
import { onnxModel } from "./onnx.js";
import type { Subject } from "./subject.js";
import { type TextFormat, writers } from "./writers.js";

export interface ExportOptions {
  /** For tables and formulas. With "," the cells of a table are separated by semicolons. The default is ".". */
  decimal?: DecimalMark;
  /** Significant digits in formulas, from 1 to 17. The default is all. */
  digits?: number;
}

/** The run as it stands: as CSV, as formulas or as a Python script. */
export function exportText(run: Run, format: TextFormat, { decimal = ".", digits }: ExportOptions = {}): string {
  checkChoice("format", format, Object.keys(writers));
  checkChoice("decimal", decimal, [".", ","]);
  if (digits !== undefined) checkWhole("digits", digits, 1, 17);
  return [...writers[format](subjectOf(run), decimal, digits)].join("");
}

/** The network as an ONNX file, with its features and scaling. */
export function exportOnnx(run: Run): Uint8Array<ArrayBuffer> {
  return onnxModel(subjectOf(run));
}

function subjectOf(run: Run): Subject {
  return { core: run.core, experiment: run.experiment(), outline: run.core.outline() };
}
