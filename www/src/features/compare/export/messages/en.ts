export const compareFiles = {
  title: "Export results",
  runs: "Every run",
  summary: "Summary",
  curves: "Curves",
  heatmap: "Heat map",
  epoch: "Epoch",
};
