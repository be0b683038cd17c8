import type { Translation } from "../../../../i18n/text.js";
import type { compareFiles as english } from "./en.js";

export const compareFiles: Translation<typeof english> = {
  cancelled: "Porównanie przerwano. Pliki zawierają tylko ukończone przebiegi, co faworyzuje te szybkie.",
  title: "Eksportuj wyniki",
  runs: "Wszystkie przebiegi",
  summary: "Zestawienie",
  curves: "Krzywe",
  heatmap: "Mapa cieplna",
  epoch: "Epoka",
};
