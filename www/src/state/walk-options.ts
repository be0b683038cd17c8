import type { Extras } from "../engine/types.js";

/** The significant digits on offer. An f32 holds about seven. */
export const DIGITS = [2, 3, 4, 5, 6, 7];

/** How the step-through is being looked at. */
export interface WalkOptions {
  /** The last number worked out and the one being explained, each as "stage.level.unit.part". */
  at: string;
  focus: string;
  digits: number;
  byUnit: boolean;
  isPractice: boolean;
  /** Whether `at` and `focus` have come from a link, and are still to be gone to. */
  isFromLink: boolean;
}

export function readWalk({ at = "", focus = "", digits, by, practice }: Extras): WalkOptions {
  return {
    at,
    focus,
    digits: DIGITS.find((count) => String(count) === digits) ?? 4,
    byUnit: by === "unit",
    isPractice: practice === "1",
    isFromLink: at + focus !== "",
  };
}

export function writeWalk({ at, focus, digits, byUnit, isPractice }: WalkOptions): Extras {
  const extras = { at, focus, digits: digits !== 4 && `${digits}`, by: byUnit && "unit", practice: isPractice && "1" };
  return Object.fromEntries(Object.entries(extras).filter(([, text]) => text)) as Extras;
}
