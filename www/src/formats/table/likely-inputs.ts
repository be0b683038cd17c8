// Finds the columns from which given targets may fairly be learned.

import { categoriesOf, widthOf } from "./coding.js";
import { CLASS, ID, REMARK, TARGET, YEAR } from "./heading-words.js";
import { isPart } from "./own-export.js";
import { isPatchy, isText, isVariable, type Profile } from "./profile.js";

/** A text column may cost this share of the rows, or one row, by its gaps. */
const MOST_LOST = 0.01;
/** A last column with so few years says when the rows were gathered. */
const MOST_SURVEY_YEARS = 5;

/** `others` are the columns to choose from. Worse ones are taken only if there is nothing better. */
export function likelyInputs(others: Profile[], targets: Profile[]): Profile[] {
  const fair = others.filter((one) => isVariable(one) && !isBookkeeping(one) && !targets.some((t) => restates(one, t)));
  const isSurveyYear = (one: Profile) =>
    one === others.at(-1) && YEAR.test(one.words) && (one.labels?.length ?? Infinity) <= MOST_SURVEY_YEARS;
  const numbers = fair.filter((one) => !isText(one) && !isPatchy(one) && !isSurveyYear(one));
  const sound = fair.filter((one) =>
    isText(one) ? costsFewRows(one, [...numbers, ...targets]) : numbers.includes(one),
  );
  const counts = others.filter(({ nature }) => nature === "count").slice(-1);
  return [sound, fair, counts].find((list) => list.length > 0) ?? [];
}

/** As many as make at most `room` inputs. Numbers go first, since a column of labels takes an input for each. */
export function fitting(inputs: Profile[], room: number): Profile[] {
  let left = room;
  const kept = [...inputs.filter((one) => !isText(one)), ...inputs.filter(isText)].filter(({ column }) => {
    const width = widthOf(categoriesOf(column));
    if (width > left) return false;
    left -= width;
    return true;
  });
  return inputs.filter((one) => kept.includes(one));
}

function isBookkeeping(one: Profile): boolean {
  if (one.words.startsWith("predicted ") || isPart(one.column)) return true;
  return isText(one) ? REMARK.test(one.words) : one.isWhole && ID.test(one.words) && /\bid\b/.test(one.words);
}

/** Whether it is the target's classes again under a like name, as `species` beside `target` may be. */
function restates(one: Profile, target: Profile): boolean {
  const isNamedAlike = CLASS.test(one.words) || TARGET.test(one.words) || one.words.startsWith(`${target.words} `);
  if (!isNamedAlike || !one.labels || one.labels.length !== target.labels?.length) return false;
  const pairs = new Set(one.column.values.map((value, row) => `${value}\n${target.column.values[row]}`));
  return pairs.size === one.labels.length;
}

/** Rows that lack one of the `chosen` are lost anyway. */
function costsFewRows({ column: { values }, missing }: Profile, chosen: Profile[]): boolean {
  const allowed = Math.max(1, MOST_LOST * values.length);
  if (missing <= allowed) return true;
  const gappy = chosen.filter((one) => one.missing > 0).map(({ column }) => column.values);
  return values.filter((value, row) => value === null && gappy.every((other) => other[row] !== null)).length <= allowed;
}
