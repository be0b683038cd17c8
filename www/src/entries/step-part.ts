import { showExamples } from "../features/step/tools/examples-dialog.js";
import { showMatrices } from "../features/step/tools/matrices-dialog.js";
import { showSolution } from "../features/step/tools/solution-dialog.js";
import css from "../features/step/tools/step-tools.css?inline";
import type { Walk } from "../features/step/walk.js";
import { adoptStyle, definePart } from "../ui/dialog.js";

const dialogs = { examples: showExamples, matrices: showMatrices, solution: showSolution };

definePart((context, argument) => {
  const { tool, walk } = argument as { tool: keyof typeof dialogs; walk: Walk };
  adoptStyle(context, css);
  dialogs[tool](context, walk);
});
