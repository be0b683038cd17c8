// A formula as a tree, which can be evaluated, and written in any notation.

/** A named number. */
export interface Term {
  symbol: string;
  sub?: string;
  sup?: string;
  /** The argument, as in f′(φ). */
  of?: Term;
  value: number;
  /** It is never rounded to fewer significant digits than this. */
  leastDigits?: number;
  role?: "signal" | "slope" | "delta" | "weight" | "bias" | "rate" | "momentum";
  /** "level.unit" for a unit, and "level.unit.sender" for a weight. */
  place?: string;
}

export interface Operation {
  /** An operator, or a function's name. */
  op: string;
  args: Expression[];
  /** For a sum that is written in symbols as Σ: its index and its general term. */
  series?: [index: string, general: Expression];
}

export type Expression = number | Term | Operation;

/** `left = right`. Without a right side it only states a value. */
export interface Line {
  left: Term;
  right?: Expression;
}

const OPERATIONS = {
  "+": (...values) => values.reduce((sum, value) => sum + value, 0),
  "·": (...values) => values.reduce((product, value) => product * value),
  "−": (a, b?) => (b === undefined ? -a : a - b),
  "/": (a, b) => a / b,
  "^": Math.pow,
  /** Brackets that are written even where they are not needed. */
  "()": (a) => a,
  "√": Math.sqrt,
  abs: Math.abs,
  tanh: Math.tanh,
  sin: Math.sin,
  cos: Math.cos,
  exp: Math.exp,
  ln: Math.log,
  sgn: Math.sign,
  max: Math.max,
  min: Math.min,
} satisfies Record<string, (...values: number[]) => number>;

type Known = keyof typeof OPERATIONS;

export const variable = (symbol: string, sub = "", sup = ""): Term => ({ symbol, sub, sup, value: Number.NaN });
export const apply = (op: Known, ...args: Expression[]): Operation => ({ op, args });
export const plus = (...args: Expression[]) => apply("+", ...args);
export const times = (...args: Expression[]) => apply("·", ...args);
/** With one argument, its negative. */
export const minus = (...args: Expression[]) => apply("−", ...args);
export const over = (above: Expression, below: Expression) => apply("/", above, below);

export function isOperation(expression?: Expression): expression is Operation {
  return typeof expression === "object" && "op" in expression;
}

export function termsOf(expression?: Expression): Term[] {
  if (isOperation(expression)) return expression.args.flatMap(termsOf);
  return typeof expression === "object" ? [expression] : [];
}

/** What someone with a calculator would get. A variable, or a function that calculators lack, gives NaN. */
export function evaluate(expression: Expression, read = (term: Term) => term.value): number {
  if (!isOperation(expression)) return typeof expression === "number" ? expression : read(expression);
  const operation = OPERATIONS[expression.op as Known] as ((...values: number[]) => number) | undefined;
  return operation?.(...expression.args.map((arg) => evaluate(arg, read))) ?? Number.NaN;
}
