// A formula as a tree. The same tree is written in symbols and in numbers, as MathML and as LaTeX, and evaluated.

export interface Term {
  symbol: string;
  sub?: string;
  sup?: string;
  /** The argument, as in f′(φ). */
  of?: Term;
  value: number;
  role?: "signal" | "slope" | "delta" | "weight" | "bias" | "rate" | "momentum";
  /** "level.unit" for a unit, and "level.unit.sender" for a weight. */
  place?: string;
}

const FUNCTIONS = {
  tanh: Math.tanh,
  sin: Math.sin,
  cos: Math.cos,
  ln: Math.log,
  sgn: Math.sign,
  max: Math.max,
  min: Math.min,
  exp: Math.exp,
};

interface Operation {
  op: "+" | "−" | "·" | "/" | "^" | "√" | "abs" | keyof typeof FUNCTIONS;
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

export const apply = (op: Operation["op"], ...args: Expression[]): Operation => ({ op, args });
export const plus = (...args: Expression[]) => apply("+", ...args);
export const times = (...args: Expression[]) => apply("·", ...args);
/** With one argument, its negative. */
export const minus = (...args: Expression[]) => apply("−", ...args);
export const over = (above: Expression, below: Expression) => apply("/", above, below);

export function termsOf(expression?: Expression): Term[] {
  if (typeof expression !== "object") return [];
  return "op" in expression ? expression.args.flatMap(termsOf) : [expression];
}

/** What someone with a calculator would get. The results on screen come from the engine, never from here. */
export function evaluate(expression: Expression, read = (term: Term) => term.value): number {
  if (typeof expression === "number") return expression;
  if (!("op" in expression)) return read(expression);
  const values = expression.args.map((arg) => evaluate(arg, read));
  const [a = 0, b] = values;
  switch (expression.op) {
    case "+":
      return values.reduce((sum, value) => sum + value, 0);
    case "·":
      return values.reduce((product, value) => product * value);
    case "−":
      return b === undefined ? -a : a - b;
    case "/":
      return a / (b as number);
    case "^":
      return a ** (b as number);
    case "√":
      return Math.sqrt(a);
    case "abs":
      return Math.abs(a);
    default:
      return (FUNCTIONS[expression.op] as (...values: number[]) => number)(...values);
  }
}

/** A notation, which turns each piece of a formula into a token. */
export interface Pen<Token> {
  symbol(term: Term): Token;
  number(value: number, term?: Term): Token;
  /** An operator, a bracket or a function's name. "-" is the sign of a negative, and "−" subtracts. */
  mark(text: string): Token;
  sigma(index: string): Token;
  fraction(above: Token[], below: Token[]): Token;
  power(base: Token[], exponent: Token[]): Token;
  root(inside: Token[]): Token;
}

/** How tightly an expression's surroundings hold it. */
const [FREE, ADDED, FACTOR, BASE] = [0, 1, 2, 3];

/** Writes an expression with the brackets that it needs, and no others. */
function write<Token>(pen: Pen<Token>, whole: Expression, inNumbers: boolean): Token[] {
  const bracket = (tokens: Token[], isNeeded = true) => (isNeeded ? [pen.mark("("), ...tokens, pen.mark(")")] : tokens);

  function tokens(expression: Expression, hold = FREE): Token[] {
    if (typeof expression === "number") return [pen.number(expression)];
    if (!("op" in expression)) {
      const { value, sup } = expression;
      if (!inNumbers) return bracket([pen.symbol(expression)], hold === BASE && !!sup);
      const mayHaveExponent = hold === BASE && value !== 0 && (value < 1e-4 || value >= 1e6);
      return bracket([pen.number(value, expression)], (hold > FREE && value < 0) || mayHaveExponent);
    }
    const { op, args, series } = expression;
    const [a = 0, b] = args;
    const joined = (mark: string, inner: number, first = inner) =>
      args.flatMap((arg, i) =>
        i === 0 ? tokens(arg, first) : [...(mark ? [pen.mark(mark)] : []), ...tokens(arg, inner)],
      );
    if (series && !inNumbers) return [pen.sigma(series[0]), ...tokens(series[1], FACTOR)];
    switch (op) {
      case "+":
        return b === undefined ? tokens(a, hold) : bracket(joined("+", ADDED, FREE), hold > ADDED);
      case "−":
        if (b === undefined) return bracket([pen.mark("-"), ...tokens(a, FACTOR)], hold > FREE);
        return bracket([...tokens(a), pen.mark("−"), ...tokens(b, FACTOR)], hold > ADDED);
      case "·":
        return joined(inNumbers || typeof b === "number" ? "·" : " ", FACTOR);
      case "/":
        return [pen.fraction(tokens(a), tokens(b as Expression))];
      case "^":
        return [pen.power(tokens(a, BASE), tokens(b as Expression))];
      case "exp":
        return [pen.power([pen.symbol({ symbol: "e", value: Math.E })], tokens(a))];
      case "√":
        return [pen.root(tokens(a))];
      case "abs":
        return [pen.mark("|"), ...tokens(a), pen.mark("|")];
      default:
        return [pen.mark(op), ...bracket(joined(",", FREE))];
    }
  }
  return tokens(whole);
}

/** What follows each equals sign: the symbols, and then the same with the numbers put in, where that adds anything. */
export function sidesOf<Token>(pen: Pen<Token>, { right }: Line): Token[][] {
  if (right === undefined || typeof right === "number") return [];
  return ("op" in right ? [false, true] : [false]).map((inNumbers) => write(pen, right, inNumbers));
}
