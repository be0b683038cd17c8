/** Why text is not the matrix that was wanted. `rows` and `columns` are those of the text. Rows count from 1. */
export type MatrixProblem =
  | { code: "empty" | "elided" | "brackets" | "emptyCell" }
  | { code: "notNumber" | "comma"; text: string }
  | { code: "ragged"; row: number; length: number; first: number }
  | { code: "transposed" | "shape" | "notVector"; rows: number; columns: number }
  | { code: "count"; actual: number };

export class MatrixError extends Error {
  constructor(readonly problem: MatrixProblem) {
    super(problem.code);
  }
}
