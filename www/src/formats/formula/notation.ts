// Writing an expression with the brackets that it needs. A notation only spells the tokens.

import type { DecimalMark } from "../csv.js";
import { type Expression, isOperation, type Line, type Term, variable } from "./expression.js";

/** Writes a number, with any power of ten as in 1.5e-7. It has a `term` unless it is a constant of the formula. */
export type NumberText = (value: number, term?: Term) => string;

export interface Notation<Token> {
  symbol(term: Term): Token;
  number(value: number, term?: Term): Token;
  /** An operator, a bracket or a function's name. "-" negates, "−" subtracts, and " " multiplies without a dot. */
  mark(text: string): Token;
  sigma(index: string): Token;
  power(base: Token[], exponent: Token[]): Token;
  root(inside: Token[]): Token;
  /** A notation without it stays on the line, as in a / b and exp(a), where even a long argument can wrap. */
  fraction?(above: Token[], below: Token[]): Token;
}

/** Where a comma is the decimal mark, a semicolon separates arguments. */
export const separatorFor = (decimal: DecimalMark) => (decimal === "," ? ";" : ",");

/** Where an expression stands. Each position binds more tightly than the one before. */
const [ALONE, ADDEND, FACTOR, BASE] = [0, 1, 2, 3];

/** Adds the later arguments' tokens to the first's. With `flatMap`, a large network takes half as long again. */
function chain<Token>(first: Token[], args: Expression[], later: (arg: Expression) => Token[]): Token[] {
  for (const arg of args.slice(1)) for (const token of later(arg)) first.push(token);
  return first;
}

/** With `inNumbers`, terms give way to their values, and a Σ to its terms. */
export function write<Token>(notation: Notation<Token>, whole: Expression, inNumbers = false): Token[] {
  const { mark, fraction } = notation;
  const bracket = (inside: Token[], isNeeded = true) => (isNeeded ? [mark("("), ...inside, mark(")")] : inside);
  const after = (text: string, arg: Expression, position = ALONE) => [mark(text), ...tokens(arg, position)];
  const factor = (arg: Expression) => after(inNumbers || typeof arg === "number" ? "·" : " ", arg, FACTOR);

  /** Adding −b is written as subtracting b. */
  function addend(arg: Expression): Token[] {
    const isNegated = isOperation(arg) && arg.op === "−" && arg.args.length === 1;
    return isNegated ? after("−", arg.args[0] ?? 0, FACTOR) : after("+", arg, ADDEND);
  }

  function tokens(expression: Expression, position = ALONE): Token[] {
    if (!isOperation(expression)) {
      const [value, term] = typeof expression === "number" ? [expression] : [expression.value, expression];
      if (term && !inNumbers) return bracket([notation.symbol(term)], position === BASE && !!term.sup);
      const mayHaveExponent = position === BASE && value !== 0 && (value < 1e-4 || value >= 1e6);
      return bracket([notation.number(value, term)], (position > ALONE && value < 0) || mayHaveExponent);
    }
    const { op, args, series } = expression;
    const [a = 0, b] = args;
    if (position === BASE) return bracket(tokens(expression), op !== "()");
    if (series && !inNumbers) return [notation.sigma(series[0]), ...tokens(series[1], FACTOR)];
    if (op === "exp" && fraction) return [notation.power([notation.symbol(variable("e"))], tokens(a))];
    switch (op) {
      case "+":
        if (b === undefined) return tokens(a, position);
        return bracket(chain(tokens(a), args, addend), position > ADDEND);
      case "−":
        if (b === undefined) return bracket(after("-", a, FACTOR), position > ALONE);
        return bracket(tokens(a).concat(after("−", b, FACTOR)), position > ADDEND);
      case "·":
        return chain(tokens(a, FACTOR), args, factor);
      case "/":
        if (fraction) return [fraction(tokens(a), tokens(b ?? 1))];
        return tokens(a, FACTOR).concat(after("/", b ?? 1, isOperation(b) ? BASE : FACTOR));
      case "^":
        return [notation.power(tokens(a, BASE), tokens(b ?? 1))];
      case "()":
        return bracket(tokens(a));
      case "√":
        return [notation.root(tokens(a))];
      case "abs":
        return [...after("|", a), mark("|")];
      default:
        return [mark(op), ...bracket(chain(tokens(a), args, (arg) => after(",", arg)))];
    }
  }
  return tokens(whole);
}

/** What follows each equals sign: the symbols, and then the same with the numbers put in, where that adds anything. */
export function sidesOf<Token>(notation: Notation<Token>, { right }: Line): Token[][] {
  if (typeof right !== "object") return [];
  return (isOperation(right) ? [false, true] : [false]).map((inNumbers) => write(notation, right, inNumbers));
}
