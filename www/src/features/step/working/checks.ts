// Checking a number: the engine's against a finite difference, and a student's against the engine's.

import { evaluate, type Line, type Term, termsOf } from "../../../formats/formula/expression.js";
import { BACK, OUTPUT_DELTA, type Spot, UPDATE } from "./itinerary.js";
import type { Terms } from "./terms.js";

/** A δ, or a weight's δ·u, beside the same derivative found by nudging. Null for any other number. */
export function nudgeAt({ trace, top, updatesEarly }: Terms, [stage, level, unit, sender]: Spot) {
  if (level === 0 || ![OUTPUT_DELTA, BACK, UPDATE].some((known) => known === stage)) return null;
  const found = trace.unit(level, unit).delta * (sender > 0 ? trace.unit(level - 1, sender - 1).output : 1);
  const { downhill: measured, crossesKink } = trace.nudge(level, unit, sender);
  const gap = Math.abs(found - measured) - 1e-9;
  const isEarly = updatesEarly && level < top;
  const agrees = gap <= (isEarly ? 1e-5 : 1e-3) * Math.abs(found);
  const verdict = agrees ? "agrees" : crossesKink ? "kink" : isEarly ? "early" : "rounding";
  return { found, measured, verdict } as const;
}

export type Verdict = "right" | "wrong" | "sign" | "slope" | "early" | "rate" | "bias" | "momentum" | "newWeight";

/** A student works from the rounded numbers on screen, and rounds again, so this much is forgiven. */
const LEEWAY = 0.01;

export function checkAnswer(
  terms: Terms,
  spot: Spot,
  { left, right = left }: Line,
  answer: number,
  digits: number,
): Verdict {
  const rounded = (value: number) => Number(value.toPrecision(digits));
  /** What the formula gives when `slip` replaces some of its terms. */
  const worked = (slip: (term: Term) => number | undefined) =>
    [Number, rounded].map((round) => evaluate(right, (term) => round(slip(term) ?? term.value)));
  const without = (role: Term["role"], value: number) =>
    termsOf(right).some((term) => term.role === role) ? worked((term) => (term.role === role ? value : undefined)) : [];
  const updated = ({ role, place = "" }: Term) => {
    const [level = 0, unit = 0, sender = 0] = place.split(".").map(Number);
    return role === "weight" ? terms.trace.weight(level, unit, sender).value.after : undefined;
  };
  const truths = [left.value, rounded(left.value), ...worked(() => undefined)];
  const candidates: [Verdict, number[]][] = [
    ["right", truths],
    ["sign", truths.map((value) => -value)],
    ["slope", without("slope", 1)],
    ["early", spot[0] === BACK ? worked(updated) : []],
    ["rate", without("rate", 1)],
    ["bias", spot[0] === UPDATE ? [] : without("bias", 0)],
    ["momentum", without("momentum", 0)],
    [
      "newWeight",
      spot[0] === UPDATE && terms.trace.summary.endsBatch ? [updated({ ...left, role: "weight" }) as number] : [],
    ],
  ];
  // A slip may land within the leeway of the truth, so the nearest wins, unless the truth is very near.
  let [best, least]: [Verdict, number] = ["wrong", Infinity];
  for (const [verdict, values] of candidates) {
    for (const value of values) {
      const distance = Math.abs(answer - value) - (verdict === "right" ? 0.001 * Math.abs(value) : 0);
      const isNear =
        distance <= LEEWAY * Math.abs(value) || (verdict === "right" && answer === Number(value.toPrecision(2)));
      if (isNear && distance < least) [best, least] = [verdict, distance];
    }
  }
  return best;
}
