// Small readings of a run, for the lessons' findings.

/** @typedef {import("./study.js").Run} Run */

export const CORNERS = [
  [0, 0],
  [0, 1],
  [1, 0],
  [1, 1],
];

/** @template T @param {readonly T[] | null | undefined} list @param {number} index */
export function at(list, index) {
  const item = list?.at(index);
  if (item === undefined) throw new RangeError(`There is no item ${index}`);
  return item;
}

/** All weights, then all biases. @param {Run} run */
export function weightsOf(run) {
  const { weights, biases } = run.parameters();
  return [...weights.flat(2), ...biases.flat()];
}

/** @param {number[]} a @param {number[]} b */
export const minus = (a, b) => a.map((value, i) => value - at(b, i));

/** @param {number[]} a @param {number[]} b */
export const distance = (a, b) => Math.hypot(...minus(a, b));

/** In degrees. @param {number[]} a @param {number[]} b */
export function angle(a, b) {
  const cosine = a.reduce((sum, value, i) => sum + value * at(b, i), 0) / Math.hypot(...a) / Math.hypot(...b);
  return (Math.acos(Math.max(-1, Math.min(cosine, 1))) * 180) / Math.PI;
}

/** The weights now and after each of `count` moves. @param {Run} run @param {Parameters<Run["train"]>[0]} move @param {number} count */
export function pathOf(run, move, count) {
  const path = [weightsOf(run)];
  while (path.length <= count) {
    run.train(move);
    path.push(weightsOf(run));
  }
  return path;
}

/** The training patterns in the order of the next epoch, which this trains. @param {Run} run */
export function patternsOf(run) {
  const patterns = [];
  for (const { epoch } = run.metrics(); run.metrics().epoch === epoch; run.train({ steps: 1 }))
    patterns.push(run.trace());
  return patterns;
}

/** @param {Run} run @param {number[][]} points */
export const answersOf = (run, points) => run.predict(points).flat();

/** The middles of the cells of a square, row by row from the top. @param {number} low @param {number} high @param {number} side */
export function gridOf(low, high, side) {
  const place = (/** @type {number} */ index) => low + ((index + 0.5) * (high - low)) / side;
  return Array.from({ length: side * side }, (_, i) => [place(i % side), place(side - 1 - Math.floor(i / side))]);
}

/** @param {Run} run */
export const finish = (run) => run.train({ epochs: run.experiment().stop.epochs ?? 0 });

/** Sets a weight, or with `from` null a bias. @param {Run} run @param {[number, number, number | null]} place @param {number} value */
export const setWeight = (run, [layer, to, from], value) => run.change({ edit: { layer, to, from, value } });

/** The slope of `error` along one weight, by central differences. @param {Run} run @param {[number, number, number | null]} place @param {() => number} error */
export function slopeAlong(run, place, error) {
  const [layer, to, from] = place;
  const { weights, biases } = run.parameters();
  const value = from === null ? at(biases[layer], to) : at(weights[layer]?.[to], from);
  const nudge = 0.02;
  const errorAt = (/** @type {number} */ moved) => {
    setWeight(run, place, moved);
    return error();
  };
  const slope = (errorAt(value + nudge) - errorAt(value - nudge)) / (2 * nudge);
  setWeight(run, place, value);
  return slope;
}
