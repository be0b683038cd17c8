import type { compareFiles as english } from "../en/compare-files.js";
import type { Translation } from "../text.js";

export const compareFiles: Translation<typeof english> = {
  runs: "Wszystkie przebiegi",
  summary: "Zestawienie",
  curves: "Krzywe",
  heatmap: "Mapa cieplna",
  epoch: "Epoka",
};
