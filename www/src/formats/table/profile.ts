// The facts about a column from which its use is guessed.

import { limits } from "../../generated/types.js";
import { CLASS, DATE, ID, ITEM, REMARK, VARIABLE, withoutUnit, wordsOf } from "./heading-words.js";
import type { Column } from "./types.js";

export type Label = string | number;

export interface Profile {
  index: number;
  column: Column;
  /** Its name, as `wordsOf` gives it. */
  words: string;
  /** Its different values in order, or null if there are too many for classes. */
  labels: Label[] | null;
  missing: number;
  isWhole: boolean;
  /**
   * - `classes`: a few labels that recur, or numbers that look like codes.
   * - `count`: row numbers, or IDs that are given out in turn.
   * - `remark`: other IDs, dates, names and free text.
   */
  nature: "quantity" | "classes" | "count" | "remark" | "constant";
}

/** With more columns than this, a row is a record, whose ID or label often comes first. */
export const MANY_COLUMNS = 5;
/** Whole numbers with more values than this are a quantity, unless their name says otherwise. */
const MOST_CODES = 10;
/** In fewer rows, measurements may all differ by chance. */
const FEWEST_TO_TELL_IDS = 20;
/** With a greater share missing, using a column would cost too many rows. */
const MOST_MISSING = 0.3;
const WRITTEN_DATE = /^(\d{4}-\d\d|\d{1,4}([-./])(\d\d?|\p{L}{3})\2\d{1,4}([T ].*)?)$/u;

export function profilesOf(columns: Column[]): Profile[] {
  return columns.map((column, index) => {
    let [missing, isWhole] = [0, true];
    for (const value of column.values) {
      if (value === null) missing++;
      else isWhole &&= Number.isInteger(value);
    }
    const facts = { index, column, words: wordsOf(column.name), labels: labelsOf(column.values), missing, isWhole };
    return { ...facts, nature: natureOf(facts, columns) };
  });
}

/** The different values in order, or null if there are too many for classes. */
export function labelsOf(values: (Label | null)[]): Label[] | null {
  const labels = new Set<Label>();
  for (const value of values) if (value !== null && labels.add(value).size > limits.outputs) return null;
  return [...labels].sort((a, b) => (a < b ? -1 : 1));
}

/** Whether they hold only 0 and 1, or only −1 and 1. */
export function areFlags(lists: (Label | null)[][]): boolean {
  return [0, -1].some((no) => lists.every((values) => values.every((v) => v === null || v === no || v === 1)));
}

export const hasHeader = (columns: Column[]) => columns.some(({ name }) => name !== "");
export const isDate = (label: Label) => WRITTEN_DATE.test(String(label));
export const isVariable = ({ nature }: Profile) => nature === "quantity" || nature === "classes";
export const isText = ({ column }: Profile) => column.kind === "text";
export const isTwoValued = ({ labels }: Profile) => labels?.length === 2;
export const isPatchy = ({ missing, column }: Facts) => missing > MOST_MISSING * column.values.length;
export const indicesOf = (profiles: Profile[]) => profiles.map(({ index }) => index);

/** Whether the rows are grouped by its value. */
export function isGrouped({ column: { values }, labels }: Profile): boolean {
  return values.filter((value, row) => value !== values[row - 1]).length === labels?.length;
}

type Facts = Omit<Profile, "nature">;

function natureOf(facts: Facts, columns: Column[]): Profile["nature"] {
  const { column, words, labels, missing, isWhole } = facts;
  const present = column.values.length - missing;
  // In a hand calculation of one row, nothing can vary.
  if (labels && labels.length < Math.min(2, column.values.length)) return "constant";
  if (column.labels) return "classes";
  const recurs = labels !== null && labels.length <= present / 2;
  if (column.kind === "text") {
    if (!labels || labels.every(isDate) || (REMARK.test(words) && isPatchy(facts))) return "remark";
    const isFew = labels.length <= 2 || labels.length < Math.min(present, 6);
    return recurs || (isFew && !REMARK.test(words)) ? "classes" : "remark";
  }
  if (isWhole && labels && CLASS.test(words)) return "classes";
  // At the end of a row, a count or an "index" is what the others lead to.
  const mayBeId = column !== columns.at(-1) || /(^| )(id|row|lp|nr)$/.test(words);
  if (isWhole && !recurs && present > 2 && mayBeId) {
    const numbers = column.values.filter((value) => value !== null);
    if (isCount(facts, numbers)) return "count";
    if (isId(facts, numbers, columns)) return "remark";
  }
  if (labels?.length === 2 && present > 2) return "classes";
  return (isWhole && recurs && areCodes(labels as number[])) || (labels && areFlags([labels])) ? "classes" : "quantity";
}

/** Codes start near 0 and skip little, as 1, 2, 3, 5 do. Steps such as −80, 0, 80 are amounts. */
function areCodes(labels: number[]): boolean {
  const [least, most] = [labels[0] as number, labels.at(-1) as number];
  return labels.length <= MOST_CODES && least >= -1 && least <= 3 && most - least < 2 * labels.length;
}

/** Numbers that never repeat and leave few gaps. They may have been shuffled, or some rows deleted. */
function isCount({ column, words }: Facts, numbers: number[]): boolean {
  if (VARIABLE.test(words) || withoutUnit(column.name) !== column.name) return false;
  const least = numbers.reduce((a, b) => Math.min(a, b));
  const most = numbers.reduce((a, b) => Math.max(a, b));
  const areYears = words === "" && least >= 1800 && most <= 2100;
  // A count from 20 is a setting that was swept, such as a temperature.
  const startsLikeId = ID.test(words) || least === 0 || least === 1 || (least >= 100 && !areYears);
  if (!startsLikeId) return false;
  if (numbers.length >= FEWEST_TO_TELL_IDS) {
    return most - least < 1.5 * numbers.length && new Set(numbers).size === numbers.length;
  }
  // A short table may well have one row for each number of bedrooms.
  const isNamedAmount = least <= 1 && words !== "" && !ID.test(words) && !ITEM.test(words);
  return !isNamedAmount && numbers.every((value, row) => value === least + row);
}

function isId({ index, words }: Facts, numbers: number[], columns: Column[]): boolean {
  // 20210131 is a date, but a column called "data" may hold anything.
  if (ID.test(words) || (DATE.test(words) && numbers.every((value) => value > 1e7))) return true;
  if (index > 0 || words !== "" || numbers.length < FEWEST_TO_TELL_IDS) return false;
  // R and pandas leave the name of the rows' own column empty. Without a header, an ID is long and heads a long record.
  const isLong = columns.length > MANY_COLUMNS && numbers.filter((value) => value >= 1e5).length > numbers.length / 2;
  return (hasHeader(columns) || isLong) && new Set(numbers).size >= 0.9 * numbers.length;
}
