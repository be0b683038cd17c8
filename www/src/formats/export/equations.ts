// The network as equations, in no particular notation.

import type { Scaling } from "../../generated/types.js";
import { ACTIVATIONS } from "./activations.js";
import { featuresOf, layersOf, type Subject, scalingsOf, shortest } from "./subject.js";
import { call, type Equation, type Token, t, type Variable } from "./tokens.js";

/** Each uses only those before it. Without `digits`, numbers keep every significant digit. */
export function* equationsOf(subject: Subject, digits?: number): Generator<Equation> {
  const [layers, scalings] = [layersOf(subject), scalingsOf(subject)];
  const rounded = (value: number, more = 0) =>
    digits ? Number(value.toPrecision(Math.min(digits + more, 17))) : value;
  // A mean such as 2008.03 must be as fine as its deviation.
  const roundedMean = ({ mean, deviation }: Scaling) =>
    rounded(mean, Math.max(0, Math.ceil(Math.log10(Math.abs(mean) / deviation))));

  for (const activation of new Set(layers.map((layer) => layer.activation))) {
    const { formula } = ACTIVATIONS[activation];
    if (Array.isArray(formula)) yield [...call(activation, t), "=", ...formula];
  }
  for (const [i, scaling] of scalings.inputs?.entries() ?? []) {
    const centred = sum([
      [1, [{ letter: "x", unit: i + 1 }]],
      [-roundedMean(scaling), []],
    ]);
    yield [{ letter: "z", unit: i + 1 }, "=", "(", ...centred, ")", "/", rounded(scaling.deviation)];
  }

  let senders = featureTokens(subject, scalings.inputs ? "z" : "x");
  for (const [index, { activation, units, row }] of layers.entries()) {
    const isLast = index === layers.length - 1;
    const each = (variable: Variable) => Array.from({ length: units }, (_, i) => ({ ...variable, unit: i + 1 }));
    const weightedSum = (unit: number) => {
      const [bias = 0, ...weights] = Array.from(row(unit), (weight) => rounded(shortest(weight)));
      return sum([...weights.map((weight, from): Term => [weight, senders[from] ?? []]), [bias, []]]);
    };
    const powers = activation === "softmax" ? each({ letter: "p" }) : [];
    for (const [unit, power] of powers.entries()) yield [power, "=", ...call("exp", ...weightedSum(unit))];
    const outputOf = (unit: number): Token[] => {
      const power = powers[unit];
      if (power) return [power, "/", "(", ...sum(powers.map((other) => [1, [other]])), ")"];
      const { formula } = ACTIVATIONS[activation];
      return formula ? call(Array.isArray(formula) ? activation : formula, ...weightedSum(unit)) : weightedSum(unit);
    };

    const results = !isLast
      ? each({ letter: "u", layer: index + 1 })
      : units > 1
        ? each({ letter: "y" })
        : [{ letter: "y" }];
    for (const [unit, result] of results.entries()) {
      const [scaling, output] = [isLast && scalings.targets?.[unit], outputOf(unit)];
      const factor = activation === "linear" ? ["(", ...output, ")"] : output;
      yield [
        result,
        "=",
        ...(scaling
          ? sum([
              [rounded(scaling.deviation), factor],
              [roundedMean(scaling), []],
            ])
          : output),
      ];
    }
    senders = results.map((result) => [result]);
  }
}

function featureTokens(subject: Subject, letter: string): Token[][] {
  return featuresOf(subject).map(({ isSine, inputs: [first = 0, second] }) => {
    const input = { letter, unit: first + 1 };
    if (second === undefined) return isSine ? call("sin", input) : [input];
    return second === first ? [{ ...input, isSquared: true }] : [input, "*", { letter, unit: second + 1 }];
  });
}

type Term = [coefficient: number, factor: Token[]];

/** As one would write it by hand: without terms that are zero, or coefficients that are one. */
function sum(terms: Term[]): Token[] {
  const tokens = terms
    .filter(([coefficient]) => coefficient !== 0)
    .flatMap(([coefficient, factor], i): Token[] => {
      const [sign, size] = [coefficient < 0 ? ["-"] : i > 0 ? ["+"] : [], Math.abs(coefficient)];
      return [...sign, ...(factor.length === 0 ? [size] : size === 1 ? factor : [size, "*", ...factor])];
    });
  return tokens.length > 0 ? tokens : [0];
}

/** Cut before each sign that joins two terms, which is where a line may break. */
export function termsOf(equation: Equation): Token[][] {
  const terms: Token[][] = [[]];
  for (const [i, token] of equation.entries()) {
    const before = equation[i - 1];
    if ((token === "+" || token === "-") && before !== "(" && before !== "=") terms.push([]);
    terms.at(-1)?.push(token);
  }
  return terms;
}
