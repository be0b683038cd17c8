/** One's own data on the plot. */
export const data = {
  import: "File",
  "import.help": "Use a table of your own, or the penguins or irises",
  slice: "Slice, others at their means",
  "slice.0": "Input across",
  "slice.1": "Input up",
  "slice.2": "Target shown",
  "probe.pattern": "this pattern, with all its own inputs",
};
