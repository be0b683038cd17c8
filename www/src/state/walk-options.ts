import type { Extras } from "../engine/types.js";

/** The significant digits on offer. An f32 holds about seven. */
export const DIGITS = [2, 3, 4, 5, 6, 7];

/** Where the student stands within one step. */
export interface WalkPosition {
  /** The last number worked out and the one being explained, each as "stage.level.unit.part". */
  at: string;
  focus: string;
  /** In practice, whether the number at `at` has been given or shown. */
  isAnswered: boolean;
  /** The answers that were right at once and after a slip, the last number counted, and the last slipped on. */
  score: readonly [atOnce: number, afterSlip: number, counted: number, slipped: number];
}

/** How the step-through is being looked at. */
export interface WalkOptions extends WalkPosition {
  digits: number;
  byUnit: boolean;
  isPractice: boolean;
}

export const startOfStep: WalkPosition = { at: "", focus: "", isAnswered: false, score: [0, 0, 0, 0] };

export function readWalk({ at = "", focus = "", digits, by, practice, answered, score = "" }: Extras): WalkOptions {
  const [atOnce = 0, afterSlip = 0, counted = 0, slipped = 0] = /^\d+(,\d+){3}$/.test(score)
    ? score.split(",").map(Number)
    : [];
  return {
    at,
    focus,
    isAnswered: answered === "1",
    score: [atOnce, afterSlip, counted, slipped],
    digits: DIGITS.find((count) => String(count) === digits) ?? 4,
    byUnit: by === "unit",
    isPractice: practice === "1",
  };
}

export function writeWalk({ at, focus, isAnswered, score, digits, byUnit, isPractice }: WalkOptions): Extras {
  const extras = {
    at,
    focus,
    digits: digits !== 4 && `${digits}`,
    by: byUnit && "unit",
    practice: isPractice && "1",
    answered: isPractice && isAnswered && "1",
    score: isPractice && score.some(Boolean) && score.join(),
  };
  return Object.fromEntries(Object.entries(extras).filter(([, text]) => text)) as Extras;
}
