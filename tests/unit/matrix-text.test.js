import { expect, test } from "vitest";
import { readMatrix, readVector } from "../../www/src/formats/matrix/read.ts";

const { raw } = String;

function problemOf(read) {
  try {
    return { accepted: read() };
  } catch (error) {
    return error.problem ?? error;
  }
}

test.each([
  "0.1 -0.2\n0.3 4",
  "  0.1   -0.2  \r\n\r\n  .3  +4\r\n",
  "0.1 −0.2; 0.3\u00a04;",
  "0.1 -0.2 0.3 4",
  "0.1,-0.2,0.3,4",
  "0.1,-0.2\n0.3,4",
  "0.1,-0.2;0.3,4",
  "0,1 -0,2\n0.3 4",
  "0,1, -0,2, 0,3, 4",
  "0,1; -0,2; 0,3; 4",
  "0,1;-0,2\n0,3;4",
  "0,1\t−0,2\r\n3,00E-01\t4\r\n",
  "[0,1 -0,2; 0,3 4]",
  "[0.1 -0.2]\n[0.3 4]",
  "{{0.1, -0.2}, {0.3, 4}}",
  "W = [[0.1, -0.2], [0.3, 4]]",
  "W⁽¹⁾ = (0.1 -0.2; 0.3 4)",
  "W1 = np.array([[0.1, -0.2], [0.3, 4]])",
  "W[0] = numpy.array(((0.1,-0.2),(0.3,4)), dtype=np.float64)",
  "W = np.array([\n\t[0.1, -0.2],  # to h1\n\t[0.3, 4],  # to h2\n])",
  "np.array([[0.1, 0.3], [-0.2, 4]]).T",
  ">>> W\narray([[ 0.1, -0.2],\n       [ 0.3,  4. ]], dtype=float32)",
  "Out[3]: \narray([[ 0.1, -0.2],\n       [ 0.3,  4. ]],\n      dtype=float32)",
  "[array([ 0.1, -0.2]), array([0.3, 4. ])]",
  "[[np.float64(0.1), np.float64(-0.2)], [np.float64(0.3), np.int64(4)]]",
  "[[ 0.1 -0.2]\n [ 3.e-01 4. ]]",
  "tensor([[ 0.1000, -0.2000],\n        [ 0.3000,  4.0000]], requires_grad=True)",
  "Parameter containing:\ntensor([[ 0.1, -0.2],\n        [ 0.3,  4.0]], device='cuda:0', requires_grad=True)",
  "tensor([[0.1, -0.2], [0.3, 4.]], grad_fn=<AddBackward0>)",
  "self.fc1.weight = nn.Parameter(torch.tensor([[0.1, -0.2], [0.3, 4]]), requires_grad=False)",
  "tf.Tensor(\n[[ 0.1 -0.2]\n [ 0.3  4. ]], shape=(2, 2), dtype=float32)",
  "W = [0.1, -0.2; 0.3, 4];",
  "% the first layer\nW = [0.1 -0.2 % to h1\n     0.3 4];  % done",
  "W = [ ...\n 0.1 ...\n -0.2; ...\n 0.3 4;\n];",
  "W = [0.1 0.3; -0.2 4]';",
  ">> W\n\nW =\n\n    0.1000   -0.2000\n    0.3000    4.0000\n\n",
  "ans =\n\n  2×2 single matrix\n\n    0.1000   -0.2000\n    0.3000    4.0000",
  "W =\n\n   1.0e-03 *\n\n    100   -200\n    300   4000",
  "W =\n\n Column 1:\n\n   0.1\n   0.3\n\n Column 2:\n\n  -0.2\n   4",
  raw`\begin{pmatrix} 0.1 & -0.2 \\ 0.3 & 4 \end{pmatrix}`,
  raw`$$W^{(1)} = \begin{bmatrix}
    0{,}1 & - 0{,}2 \\[2pt]
    0,3 & \phantom{-}4 \\
  \end{bmatrix}$$`,
  raw`\[ \mathbf{W}_1 = \left[\begin{array}{rr}0.1&-0.2\\0.3&\,4\end{array}\right] \]`,
  raw`\begin{pmatrix} 0.1 & 0.3 \\ -0.2 & 4 \end{pmatrix}^{\top}`,
])("a matrix is read from %j", (text) => {
  expect(readMatrix(text, 2, 2)).toEqual([
    [0.1, -0.2],
    [0.3, 4],
  ]);
});

const LONG = [0.12345678, -0.23456789, 0.34567891, 0.45678912, -0.56789123, 0.67891234, 0.78912345, 0.89123456];
const wrapped = (gap) => `[${LONG.slice(0, 6).join(gap)}${gap.trim()}\n  ${LONG.slice(6).join(gap)}]`;

test("long rows may be wrapped, or printed in blocks", () => {
  expect(readMatrix(`[${wrapped(" ")}\n ${wrapped(" ")}]`, 2, 8)).toEqual([LONG, LONG]);
  expect(readMatrix(`array([${wrapped(", ")},\n ${wrapped(", ")}])`, 2, 8)).toEqual([LONG, LONG]);
  expect(readMatrix(wrapped(" "), 1, 8)).toEqual([LONG]);
  expect(readVector(wrapped(" "), 8)).toEqual(LONG);
  expect(readVector(`tensor(${wrapped(", ")}, requires_grad=True)`, 8)).toEqual(LONG);
  const blocks = "W =\n\n  Columns 1 through 3\n\n  1  2  3\n  6  7  8\n\n Columns 4 and 5:\n\n  4  5\n  9  10\n";
  expect(readMatrix(blocks, 2, 5).map(String)).toEqual(["1,2,3,4,5", "6,7,8,9,10"]);
});

test.each(["[1,2;3,4]", "[[1,2],[3,4]]", "1,2,3,4", "1, 2\n3, 4"])("the commas of %j separate", (text) => {
  expect(readMatrix(text, 2, 2).map(String)).toEqual(["1,2", "3,4"]);
});

test.each([
  "0.5 1.25",
  "0,5\n1,25",
  "0,5; 1,25",
  "0,5\t1,25",
  "b = [0.5; 1.25];",
  "b = [0.5 1.25]'",
  "[[0.5, 1.25]]",
  "[[0.5]\n [1.25]]",
  "(0.5, 1.25)",
  raw`\begin{bmatrix}0,5\\1,25\end{bmatrix}`,
])("a vector is read from %j", (text) => {
  expect(readVector(text, 2)).toEqual([0.5, 1.25]);
});

test.each([
  ["[1 2 3; 4 5 6]", { code: "transposed", rows: 2, columns: 3 }],
  ["1 2 3\n4 5 6", { code: "transposed", rows: 2, columns: 3 }],
  ["[[1,2,3],[4,5,6]]", { code: "transposed", rows: 2, columns: 3 }],
  ["[1, 2, 3,\n 4, 5, 6]", { code: "transposed", rows: 2, columns: 3 }],
  ["[1 2; 3 4; 5 6]'", { code: "transposed", rows: 2, columns: 3 }],
  [raw`\begin{pmatrix}1&2&3\\4&5&6\end{pmatrix}`, { code: "transposed", rows: 2, columns: 3 }],
  ["1 2\n3\n4 5 6", { code: "ragged", row: 2, length: 1, first: 2 }],
  ["[[1, 2, 3], [4], [5, 6]]", { code: "ragged", row: 2, length: 1, first: 3 }],
  ["[1 2; 3 4]", { code: "shape", rows: 2, columns: 2 }],
  ["[[1, 2, 3, 4, 5, 6]]", { code: "shape", rows: 1, columns: 6 }],
  ["[1;2;3;4;5;6]", { code: "shape", rows: 6, columns: 1 }],
  ["1 2 3", { code: "count", actual: 3 }],
  [" \n", { code: "empty" }],
  ["W = []", { code: "empty" }],
  ["[[1 2 ... 3]\n [4 5 ... 6]]", { code: "elided" }],
  ["[[1 2]\n [3 4]\n ...\n [5 6]]", { code: "elided" }],
  ["array([1, 2, 3, ..., 4, 5, 6], shape=(2000,))", { code: "elided" }],
  [raw`\begin{pmatrix}1&\cdots\end{pmatrix}`, { code: "elided" }],
  ["[[1, 2], [3, 4], [5, 6]", { code: "brackets" }],
  ["[1 2; 3 4; 5 6", { code: "brackets" }],
  ["[[[1, 2], [3, 4], [5, 6]]]", { code: "brackets" }],
  ["1\t\t2\n3\t4\n5\t6", { code: "emptyCell" }],
  ["1,,2,3,4,5,6", { code: "emptyCell" }],
  ["1,2\n3,4\n5,6", { code: "comma", text: "1,2" }],
  ["0,05\n0,1\n0,2", { code: "shape", rows: 3, columns: 1 }],
  ["0,05,0,1,0,2", { code: "notNumber", text: "0,05,0,1,0,2" }],
  ["1 2; 3 nan; 5 6", { code: "notNumber", text: "nan" }],
  ["1 2; 3 1e999; 5 6", { code: "notNumber", text: "1e999" }],
  ["1\t2\n3\t4\n5\t6%", { code: "notNumber", text: "6%" }],
  ["1,234.5\t2\n3\t4\n5\t6", { code: "notNumber", text: "1,234.5" }],
  ["[1 - 2; 3 4; 5 6]", { code: "notNumber", text: "-" }],
  ["-[1 2; 3 4; 5 6]", { code: "notNumber", text: "-" }],
  ["[1 2; 3 4; 5 6] / 10", { code: "notNumber", text: "/" }],
  ["np.exp([[1, 2], [3, 4], [5, 6]])", { code: "notNumber", text: "np.exp" }],
  ["W = [1 2; 3 4; 5 6]; b = [1 2 3]", { code: "notNumber", text: "b" }],
])("%j is refused as a 3 × 2 matrix", (text, problem) => {
  expect(problemOf(() => readMatrix(text, 3, 2))).toEqual(problem);
});

test("a single row or column of weights keeps its direction, unless it is a flat list", () => {
  expect(readMatrix("1 2", 2, 1)).toEqual([[1], [2]]);
  expect(problemOf(() => readMatrix("1\n2", 1, 2)).code).toBe("transposed");
  expect(problemOf(() => readMatrix("[[1, 2]]", 2, 1)).code).toBe("transposed");
});

test.each([
  ["0,5", 2, { code: "comma", text: "0,5" }],
  ["[1,2, 3]", 2, { code: "comma", text: "1,2, 3" }],
  ["[1,2;3,4]", 2, { code: "comma", text: "1,2" }],
  ["[1 2\n 3 4]", 4, { code: "notVector", rows: 2, columns: 2 }],
  ["1 2 3", 2, { code: "count", actual: 3 }],
])("%j is refused as a vector of %i", (text, length, problem) => {
  expect(problemOf(() => readVector(text, length))).toEqual(problem);
});
