import { adoptStyle, definePart } from "../parts/dialog.js";
import { showExamples } from "../parts/step/examples-dialog.js";
import { showMatrices } from "../parts/step/matrices-dialog.js";
import { showSolution } from "../parts/step/solution-dialog.js";
import css from "../parts/step/step-tools.css?inline";
import type { Walk } from "../views/step/walk.js";

const dialogs = { examples: showExamples, matrices: showMatrices, solution: showSolution };

definePart((context, argument) => {
  const { tool, walk } = argument as { tool: keyof typeof dialogs; walk: Walk };
  adoptStyle(context, css);
  dialogs[tool](context, walk);
});
