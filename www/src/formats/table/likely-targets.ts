// Finds a table's targets: by what it declares, then by names, then by the shape of its values, and else by place.

import { limits } from "../../generated/types.js";
import { CLASS, NUMBERED_TARGET, OFTEN_PREDICTED, OUTCOME, REMARK, TARGET, TRAIT, YEAR } from "./heading-words.js";
import { isPart } from "./own-export.js";
import {
  areFlags,
  hasHeader,
  isDate,
  isGrouped,
  isPatchy,
  isText,
  isTwoValued,
  isVariable,
  MANY_COLUMNS,
  type Profile,
} from "./profile.js";

/** `rivals` are other columns with a good claim. If there are any, the user must be asked. */
export interface Verdict {
  targets: Profile[];
  rivals: Profile[];
}

/** Fewer rows of bits than this are a logical function, written with its result last. */
const FEWEST_RECORDS = 40;

const surely = (targets: Profile[]): Verdict | null => (targets.length > 0 ? { targets, rivals: [] } : null);
const valuesOf = (profiles: Profile[]) => profiles.map(({ column }) => column.values);

/** The likeliest comes first. */
function among(...claims: (Profile | undefined)[]): Verdict {
  const [target, ...rivals] = new Set(claims.filter((claim) => claim !== undefined));
  return { targets: target ? [target] : [], rivals };
}

export function likelyTargets(all: Profile[]): Verdict {
  const usable = usableAmong(all);
  return (
    surely(all.filter(({ column }) => column.role === "target")) ??
    byName(all, usable) ??
    surely(truthTableOutputs(usable)) ??
    byRowLabels(all, usable) ??
    byPlace(all, usable)
  );
}

/** A count is usable only if there would be nothing to learn without it. */
function usableAmong(all: Profile[]): Profile[] {
  const variables = all.filter((one) => isVariable(one) && !isPart(one.column));
  const withCounts = all.filter((one) => variables.includes(one) || one.nature === "count");
  if (variables.length > 1) return variables;
  return withCounts.length > 0 ? withCounts : all.slice(-1);
}

function byName(all: Profile[], usable: Profile[]): Verdict | null {
  const last = usable.at(-1) as Profile;
  // A named target that ends the table is meant even if it cannot be learned, and the refusal will say why.
  const eligible = all.filter((one) => usable.includes(one) || (one === all.at(-1) && !isPatchy(one)));
  const named = (...patterns: RegExp[]) => eligible.filter(({ words }) => patterns.some((one) => one.test(words)));
  const numbered = named(NUMBERED_TARGET);
  // Beside a plain x, y is a coordinate.
  const y = named(/^x$/).length > 0 ? [] : [/^y$/];
  const claims = [named(TARGET), named(CLASS, OUTCOME, ...y)].find((list) => list.length > 0);
  if (!claims) {
    const isSeries = beginsSeries(numbered) && numbered.includes(last);
    return isSeries && numbered.length < usable.length ? surely(numbered) : null;
  }

  const final = claims.at(-1) as Profile;
  if (final.index >= last.index) return surely([final]);
  // In a truth table, an "out" may have a carry beside it.
  const outputs = truthTableOutputs(usable);
  if (outputs.includes(final)) return surely(outputs);
  if (TARGET.test(final.words)) return among(...claims);
  // A class of travel or a test's result may well be an input to a price, or to a yes or no.
  const isRival = OFTEN_PREDICTED.test(last.words) || (isYesOrNo(last) && !isTwoValued(final));
  const mayBeInput = CLASS.test(final.words) || (OUTCOME.test(final.words) && !isTwoValued(final));
  return among(...claims, isRival && mayBeInput ? last : undefined);
}

/** Such a column at the end of the row has a claim of its own, whatever it is called. */
function isYesOrNo(one: Profile): boolean {
  return isTwoValued(one) && one.missing === 0 && !TRAIT.test(one.words);
}

/** Text that differs in every row of a short table may name the rows, or be their classes, as in an alphabet. */
function byRowLabels(all: Profile[], usable: Profile[]): Verdict | null {
  const ends = areFlags(valuesOf(usable)) ? [all.at(-1), all[0]] : [all.at(-1)];
  const labelling = (ends as Profile[]).find(
    (one) =>
      one.nature === "remark" &&
      isText(one) &&
      !isPatchy(one) &&
      !REMARK.test(one.words) &&
      one.labels?.some((label) => !isDate(label)),
  );
  return labelling ? among(labelling, usable.at(-1)) : null;
}

/** Where the first columns count through the combinations of some bits, all the others follow from them. */
function truthTableOutputs(usable: Profile[]): Profile[] {
  const rows = usable[0]?.column.values.length ?? 0;
  const inputs = usable.slice(0, Math.ceil(Math.log2(rows)));
  if (rows < 4 || !usable.every(isTwoValued) || !inputs.some(isGrouped)) return [];
  const combinations = new Set(inputs[0]?.column.values.map((_, row) => String(valuesOf(inputs).map((v) => v[row]))));
  return combinations.size === rows ? usable.slice(inputs.length) : [];
}

function byPlace(all: Profile[], usable: Profile[]): Verdict {
  const last = usable.at(-1) as Profile;
  const oneHot = oneHotEnding(usable);
  const hinted = usable.filter(({ words }) => OFTEN_PREDICTED.test(words));
  if (oneHot.length > 0) return { targets: oneHot, rivals: hinted.filter((one) => !oneHot.includes(one)) };
  if (!hasHeader(all.map(({ column }) => column))) return byPlaceAlone(all, usable);
  if (hinted.includes(last)) return among(last);
  if (isYesOrNo(last) && !isOneOfSeries(usable)) return among(last, ...hinted);
  return among(...hinted, ...rivalsUnderHeader(all, usable), last);
}

function byPlaceAlone(all: Profile[], usable: Profile[]): Verdict {
  const [last, ending] = [usable.at(-1), all.at(-1)] as [Profile, Profile];
  if (usable.length < 3) return loneFlag(usable) ?? among(last);
  if (last.column.values.length < FEWEST_RECORDS && areFlags(valuesOf(usable))) return among(last);
  // With a name at the end of each row, or a blank margin of pixels, the target may as well be at the start.
  if (ending !== last && !isPatchy(ending)) return among(usable[0], last);
  if (isPatchy(last)) return among(usable.at(-2), usable[0], last);
  return loneFlag(usable) ?? among(leadsUnnamed(usable) ? usable[0] : undefined, last);
}

/** The only two-valued column of a table without a header. Among mixed columns it may be just one more trait. */
function loneFlag(usable: Profile[]): Verdict | null {
  const [flag, ...more] = usable.filter(isTwoValued);
  const last = usable.at(-1) as Profile;
  if (!flag || more.length > 0) return null;
  const standsOut = flag === usable[0] ? last.nature !== "classes" : areMeasurements(usable, flag);
  return among(flag, standsOut ? undefined : last);
}

/** Whether the first column of a table without a header looks as much like its label as the last does. */
function leadsUnnamed(usable: Profile[]): boolean {
  const [first, beforeLast, last] = [usable[0], usable.at(-2), usable.at(-1)] as [Profile, Profile, Profile];
  if (first.nature !== "classes") return false;
  if (isGrouped(first) || areMeasurements(usable, first)) return true;
  const isLastOneOfMany =
    String(last.labels) === String(beforeLast.labels) && String(last.labels) !== String(first.labels);
  const isLastLabel = last.nature === "classes" && !isLastOneOfMany;
  if (isText(first)) return !(isLastLabel && isText(last)) || (isTwoValued(first) && !isTwoValued(last));
  return !isLastLabel && usable.length > MANY_COLUMNS;
}

/** The columns of a table with a header that have a claim against the last, though no name says so. */
function rivalsUnderHeader(all: Profile[], usable: Profile[]): Profile[] {
  const [first, last] = [usable[0], usable.at(-1)] as [Profile, Profile];
  // A last column that is mostly empty, or is a year, was added after the target.
  const isAside = (one: Profile) => isPatchy(one) || YEAR.test(one.words);
  const proper = usable.filter((one) => !isAside(one));
  if (isAside(last)) return [...proper.slice(0, 1), ...proper.slice(-1)];
  if (isOneOfSeries(usable)) return [first];
  if (first.nature !== "classes" || TRAIT.test(first.words)) return [];

  const followsId = all.slice(0, first.index).some(({ nature }) => nature === "count" || nature === "remark");
  const isWide = usable.length > MANY_COLUMNS;
  if (isWide && !usable.slice(1).some(isText) && (isText(first) || isGrouped(first))) return [first];
  if (!isTwoValued(first)) return [];
  // Two words before a quantity are a group that it is measured in, but a 0 or 1 at the head of a row is often its answer.
  if (isText(first)) return followsId && last.nature === "classes" ? [first] : [];
  const isLastLabel = isText(last) && last.missing === 0 && !TRAIT.test(last.words);
  return followsId || (usable.length > 3 && !isLastLabel) ? [first] : [];
}

/** Whether all but the first column are numbered alike, as pixel1, pixel2, … are. */
function isOneOfSeries([first, ...others]: Profile[]): boolean {
  const stemOf = (one?: Profile) => /^(\D+)\d+$/.exec(one?.words ?? "")?.[1];
  const stem = stemOf(others[0]);
  return beginsSeries(others) && stem !== stemOf(first) && others.every((one) => stemOf(one) === stem);
}

/** A series is numbered from 0 or 1, which O2 and O3 are not. */
function beginsSeries(columns: Profile[]): boolean {
  return columns.length > 1 && /^\D+0*[01]$/.test(columns[0]?.words ?? "");
}

/** Whether every column but one holds fractions. */
function areMeasurements(usable: Profile[], except: Profile): boolean {
  return usable.every((one) => one === except || (one.nature === "quantity" && !one.isWhole));
}

/** The last columns, if they make a one-hot code. */
function oneHotEnding(usable: Profile[]): Profile[] {
  for (let count = 2; count <= Math.min(usable.length, limits.outputs); count++) {
    const ending = valuesOf(usable.slice(-count));
    if (!areFlags(ending)) break;
    const isOneHot = ending[0]?.every((_, row) => ending.filter((values) => values[row] === 1).length === 1);
    if (isOneHot && (count > 2 || usable.length > 3)) return usable.slice(-count);
  }
  return [];
}
