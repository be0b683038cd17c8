const en = {
  runs: "Every run",
  summary: "Summary",
  curves: "Curves",
  heatmap: "Heat map",
  epoch: "Epoch",
};

const pl = {
  runs: "Wszystkie przebiegi",
  summary: "Zestawienie",
  curves: "Krzywe",
  heatmap: "Mapa cieplna",
  epoch: "Epoka",
};

export const messages = { en, pl };
