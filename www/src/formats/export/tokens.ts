// The pieces that equations are made of.

export interface Variable {
  letter: string;
  unit?: number;
  layer?: number;
  isSquared?: boolean;
}

/** Any other string is a function's name. */
export const OPERATORS = ["=", "+", "-", "*", "/", "(", ")", ","];
export type Token = Variable | number | string;
export type Equation = Token[];

/** The argument in a function's definition. */
export const t: Variable = { letter: "t" };
export const call = (name: string, ...argument: Token[]): Token[] => [name, "(", ...argument, ")"];
