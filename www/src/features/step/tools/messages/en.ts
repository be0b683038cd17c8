export const stepTools = {
  load: "Load",
  "examples.about": "Each replaces the present experiment. Undo, in the Train tab, brings it back.",
  mazur: "Matt Mazur's 2-2-2 network",
  "mazur.about":
    "From “A Step by Step Backpropagation Example” (2015). Its biases are frozen. The post gives deltas the opposite sign, and its error after the step, 0.291027924, should be 0.291027774.",
  hanKamber: "Han and Kamber's 3-2-1 network",
  "hanKamber.about":
    "From a course handout of the example usually credited to “Data Mining”. The handout rounds at each stage, so its last digit can differ.",
  earlyUpdate: "Inputs 0.35 and 0.9",
  "earlyUpdate.about":
    "A widely copied example whose first author is unknown. It sends the error back through weights that are already updated, so early update is on.",
  stuckXor: "XOR stuck in a local minimum",
  "stuckXor.about":
    "Rumelhart, Hinton and Williams, “Parallel Distributed Processing”, volume 1, chapter 8, figure 5. Two patterns are answered correctly, and two give 0.5.",

  "matrices.about":
    "A row for each receiving unit and a column for each sender. Separate numbers with spaces, or paste them from a spreadsheet, NumPy or MATLAB.",
  "matrices.tooLarge":
    "This network has more than {count} weights, which is too many to show here. Put them in an experiment file.",
  weights: "{layer}: weights ({rows} × {columns})",
  biases: "{layer}: biases",
  count: "Numbers needed: {expected}. Found: {actual}.",
  rows: "Each row must have the same length as the layer has senders: {columns}.",
  apply: "Use these weights",

  format: "Format",
  copy: "Copy",
  copied: "Copied.",
  copyByHand: "The text is selected: copy it with the keyboard.",
  download: "Download",
  "solution.about":
    "LaTeX and Markdown hold the exercise and its solution, to the chosen digits. JSON has every digit.",
  "solution.tooLarge": "A network with more than {count} weights is too large for this format.",
  exercise: "Exercise",
  solution: "Solution",
  task: "Take one step of backpropagation in a {widths} network, for the pattern and weights below. A superscript in brackets is the layer, and input 0 is the bias.",
  setup: "Activations, layer by layer: {activations}. Error: {loss}. Optimiser: {optimizer}.",
  frozen: "The biases are frozen.",
  early: "Update each layer before sending its deltas back.",
  after: "The pattern's error with the new weights:",
  carried: "Carried over from earlier patterns:",
  rounding: "Every result is computed at full precision and then rounded.",
};
