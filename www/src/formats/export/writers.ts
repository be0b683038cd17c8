// Every kind of text that a run can be written as.

import type { DecimalMark } from "../csv.js";
import { latexFormulas, plainFormulas } from "./formulas.js";
import { numpyScript } from "./numpy.js";
import { pytorchScript } from "./pytorch.js";
import type { Pieces, Subject } from "./subject.js";
import { dataTable, historyTable, weightTable } from "./tables.js";

export type TextFormat = "data" | "history" | "weights" | "formulas" | "latex" | "numpy" | "pytorch";

export const writers: Record<TextFormat, (subject: Subject, decimal: DecimalMark, digits?: number) => Pieces> = {
  data: dataTable,
  history: historyTable,
  weights: weightTable,
  formulas: plainFormulas,
  latex: latexFormulas,
  numpy: numpyScript,
  pytorch: pytorchScript,
};
