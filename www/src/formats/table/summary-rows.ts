// Finds the rows that sum up the others: totals, and means, counts and deviations at the foot.

import { deviation, max, mean, median, min, sum, variance } from "d3-array";
import { readings } from "./cells.js";
import type { Cell, NumberColumns } from "./types.js";
import { withoutUnit } from "./units.js";

/** Each of the values that a statistic may have, as there is more than one way to define some. */
type Statistic = (values: number[]) => (number | undefined)[];

const whole = (words: string) => new RegExp(`^(?:${words})\\.?(?: ?[[(].*[\\])])? ?[:=]?$`, "i");
const ofPopulation = (values: number[]) => (variance(values) ?? 0) * (1 - 1 / values.length);

const TOTAL = whole("(grand |sub)?totals?|sum|suma|razem|ogółem|łącznie|gesamt|summe|Σ");
/** Unlike the other words for a total, these may also name a class. */
const EVERYDAY_TOTAL = /^(total|suma?)$/i;
const total: Statistic = (values) => [sum(values)];
const STATISTICS: [RegExp, Statistic][] = [
  [TOTAL, total],
  [whole("(mean|average)s?( value)?|avg|(wartość )?[śs]redni[aeo]( arytm(etyczna)?)?|śr|mittelwert"), (v) => [mean(v)]],
  [whole("mediana?"), (v) => [median(v)]],
  [whole("min(imum)?"), (v) => [min(v)]],
  [whole("max(imum)?|maks(imum)?"), (v) => [max(v)]],
  [whole("n|count|liczba( \\S+)?|liczność|liczebność|ilość|anzahl"), (v) => [v.length]],
  [
    whole("s\\.?d|std|σ|(st(d|andard)?[. _]*)?dev(iation)?|odch(ylenie)?([. ]+st[a-z]*)?|standardabweichung"),
    (v) => [deviation(v), Math.sqrt(ofPopulation(v))],
  ],
  [whole("var(iance)?|wariancja"), (v) => [variance(v), ofPopulation(v)]],
  // These belong to a foot that one of the others has begun.
  [whole("sem?|cv|q[13]|iqr|(25|50|75)%|mode|range|skewness|kurtosis|st(d|andard)[. ]+error|moda|rozstęp"), () => []],
];
/** Among fewer rows, one may well equal the mean of the others by chance. */
const FEWEST_ROWS = 4;
const LONGEST_NAME = 40;

function statisticNamed(cell: Cell | undefined): Statistic | undefined {
  if (typeof cell !== "string" || cell.length > LONGEST_NAME) return undefined;
  return STATISTICS.find(([name]) => name.test(cell.normalize()))?.[1];
}

export const namesStatistic = (cell: Cell | undefined) => statisticNamed(cell) !== undefined;

/**
 * The rows to leave out, in order, and the label of a last row that is named like a summary but is not one.
 * `known` are the labels of a training file.
 */
export function summaryRows(columns: Cell[][], layout: NumberColumns, known: Set<Cell>) {
  const totals = totalsIn(columns, layout, known);
  const foot = footOf(columns, known, totals);
  const end = foot[0]?.row ?? 0;
  const body = Array.from({ length: end }, (_, row) => row).filter((row) => !totals.has(row));
  const start = foot.findIndex(({ row, column, label, statistic }) => {
    if (body.length === 0 || /^\d/.test(label)) return false;
    if (statistic === total || layout.numeric.includes(column)) return true;
    return body.length >= FEWEST_ROWS && agrees(columns, layout, statistic, body, row);
  });
  const rows = new Set([...totals, ...(start < 0 ? [] : foot.slice(start).map(({ row }) => row))]);
  const doubtful = start < 0 && end >= FEWEST_ROWS ? foot.findLast(({ label }) => /^\D{4}/.test(label)) : undefined;
  return { rows: [...rows].sort((a, b) => a - b), doubtful };
}

/** Totals may stand anywhere. One that could be a class must first add up. */
function totalsIn(columns: Cell[][], layout: NumberColumns, known: Set<Cell>): Set<number> {
  const totals = new Set<number>();
  let addsUp: boolean | undefined;
  for (const [row, cell] of (columns[0] ?? []).entries()) {
    if (typeof cell !== "string" || cell.length > LONGEST_NAME || !TOTAL.test(cell.normalize()) || known.has(cell))
      continue;
    const mayBeClass = layout.numeric[0] !== 0 && EVERYDAY_TOTAL.test(cell);
    if (mayBeClass) addsUp ??= row > 1 && agrees(columns, layout, total, [...Array(row).keys()], row);
    if (!mayBeClass || addsUp) totals.add(row);
  }
  return totals;
}

/** The last rows, as far up as each names a statistic. A name that its column repeats is a class. */
function footOf(columns: Cell[][], known: Set<Cell>, totals: Set<number>) {
  const foot = [];
  for (let row = (columns[0]?.length ?? 0) - 1; row >= 0 && foot.length < 2 * STATISTICS.length; row--) {
    if (totals.has(row)) continue;
    const column = columns.findIndex((cells) => {
      const cell = cells[row] as Cell;
      return namesStatistic(cell) && !known.has(cell) && cells.indexOf(cell) === row;
    });
    const label = columns[column]?.[row];
    const statistic = statisticNamed(label);
    if (!statistic) break;
    foot.unshift({ row, column, label: String(label), statistic });
  }
  return foot;
}

/** Whether at least half of a row's numbers are this statistic of the `body` rows, to the digits shown. */
function agrees(columns: Cell[][], layout: NumberColumns, statistic: Statistic, body: number[], row: number): boolean {
  // A few columns tell as much as all.
  const verdicts = layout.numeric.slice(0, 6).flatMap((column) => {
    const readingsAt = (at: number) => readings(withoutUnit(columns[column]?.[at] ?? "", layout.units[column]));
    const claimed = readingsAt(row);
    if (claimed.every(Number.isNaN)) return [];
    const above = body.map(readingsAt);
    return claimed.some((shown, mark) => {
      if (Number.isNaN(shown)) return false;
      const values = above.map((both) => both[mark] as number).filter(Number.isFinite);
      const rounding = 0.5 * 10 ** -(String(shown).split(".")[1]?.length ?? 0) + 1e-9 * Math.abs(shown);
      return statistic(values).some((value) => value !== undefined && Math.abs(value - shown) <= rounding);
    });
  });
  return verdicts.includes(true) && 2 * verdicts.filter(Boolean).length >= verdicts.length;
}
