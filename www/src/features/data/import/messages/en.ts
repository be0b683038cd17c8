/** The import dialog. Its refusals and notes are beside the reader, which the library shares. */
export const importing = {
  title: "Data from a table",
  choose: "Choose a file…",
  another: "Another file…",
  kinds:
    "Or drop it here: CSV, TSV, aligned text, xlsx, ARFF, SNNS or FANN, with a row for each pattern. It stays on this device.",
  paste: "Or paste cells from a spreadsheet",
  readTyped: "Read these lines",
  pasted: "Pasted table",
  reading: "Reading the table",
  rows: { one: "{count} row", other: "{count} rows" },
  preview: "Columns and first rows",

  penguins: "Palmer penguins",
  "penguins.header": "species,island,bill length (mm),bill depth (mm),flipper length (mm),body mass (g),sex,year",
  "penguins.credit":
    "344 penguins of three species. Collected by Kristen Gorman and Palmer Station LTER; published by Horst, Hill and Gorman (2020), CC0.",
  iris: "Irises",
  "iris.header": "sepal length (cm),sepal width (cm),petal length (cm),petal width (cm),species",
  "iris.credit":
    "150 flowers of three species. Measured by Edgar Anderson; published by R. A. Fisher (1936). The copy in scikit-learn.",

  sheet: "Sheet",
  encoding: "Encoding",
  separator: "Separator",
  decimal: "Decimal mark",
  header: "Header",
  automatic: "automatic",
  names: "column names",
  noNames: "none",
  tab: "tab",
  semicolon: "semicolon",
  bar: "bar |",
  comma: "comma",
  spaces: "spaces",
  gaps: "wide gaps",

  question: "What should the network predict?",
  orTick: "Or tick another target below.",
  inputs: "Input",
  targets: "Target",
  addTest: "Add a test file…",
  testFile: "Test file",
  testPreview: "First rows of the test file",
  manyFiles: "Give one table, or two: one to train on and one to test on.",
  remove: "Remove",
  sizes: "Patterns: {patterns}. Inputs: {inputs}. Outputs: {outputs}.",
  classes: "Classes: {names}.",
  leftOut: {
    one: "{count} row is left out for a missing value: {rows}.",
    other: "{count} rows are left out for a missing value: {rows}.",
  },
  leftOutOfTest: {
    one: "{count} test row is left out for a missing value: {rows}.",
    other: "{count} test rows are left out for a missing value: {rows}.",
  },
  use: "Use this data",
};
