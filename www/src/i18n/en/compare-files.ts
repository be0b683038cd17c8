export const compareFiles = {
  runs: "Every run",
  summary: "Summary",
  curves: "Curves",
  heatmap: "Heat map",
  epoch: "Epoch",
};
