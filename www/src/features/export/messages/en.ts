/** The Export dialog. */
export const exporting = {
  formulas: "Formulas",
  "formulas.digits": "Significant digits",
  "formulas.some": "{count} digits",
  "formulas.all": "all digits",
  "formulas.text": "Text",
  "formulas.long": "This network is too large to write out here. The files hold all of it.",
  "formulas.threshold": "The answer is {yes} when y > {threshold}, and otherwise {no}.",
  "formulas.largest": "The answer is the class with the largest output.",

  tables: "Tables",
  "tables.style": "Numbers in tables",
  "tables.point": "0.25 and commas",
  "tables.comma": "0,25 and semicolons",
  data: "Data, split and predictions",
  history: "Error and accuracy by epoch",
  weights: "Weights and biases",

  pictures: "Pictures",
  diagram: "Network diagram",
  atEpoch: "{title}, epoch {epoch}",
  layer: "Layer",
  count: "Number of weights",
  biasBar: "b: bias",
  matrices: "grids of weights: senders down, receivers across",

  programs: "Carry on elsewhere",
  numpy: "Backpropagation written out",
  pytorch: "Training with autograd",
  "onnx.float": "The model, with features and scaling",
  "onnx.double": "The model, with features and scaling (it takes float64)",

  working: "Preparing {file}…",
  saved: "Downloaded {file}",
  moved: "The run changed while the file was being written. Try again.",
  failed: "{file} could not be made: {reason}",
};
