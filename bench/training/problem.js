/**
 * What every contender is given: tanh units throughout, squared error, plain descent.
 * @typedef {object} Problem
 * @property {number[]} sizes Units in each layer, inputs first.
 * @property {number[][]} inputs
 * @property {number[][]} targets
 * @property {number} batch
 * @property {number} rate For the mean gradient of a batch.
 */

/**
 * What every contender's `prepare` returns.
 * @typedef {object} Contender
 * @property {(epochs: number) => unknown} train Returns, or resolves, when the work is done.
 * @property {() => number} error The mean of ½ Σ (target − output)² over the patterns.
 */

/** Two classes an output, either side of a wave. @param {import("./workloads.js").Workload} workload @returns {Problem} */
export function makeProblem({ sizes, batch, patterns }) {
  const random = seededRandom();
  const inputs = Array.from({ length: patterns }, () => Array.from({ length: sizes[0] ?? 0 }, () => 2 * random() - 1));
  const targets = inputs.map(([x = 0, y = 0]) =>
    Array.from({ length: sizes.at(-1) ?? 0 }, (_, output) => (Math.sin(4 * x + output) > 1.5 * y ? 1 : -1)),
  );
  // Wide layers overshoot at the rate that suits narrow ones.
  return { sizes, inputs, targets, batch, rate: Math.min(0.03, 1 / Math.max(...sizes)) };
}

/** Patterns cut into batches ahead of time, for libraries that train on arrays. @param {Problem} problem */
export function batchesOf({ inputs, targets, batch }) {
  return Array.from({ length: Math.ceil(inputs.length / batch) }, (_, index) => ({
    inputs: inputs.slice(index * batch, (index + 1) * batch),
    targets: targets.slice(index * batch, (index + 1) * batch),
  }));
}

/** Start values for libraries that have no layers of their own; weights are [from][to]. @param {Problem} problem */
export function startLayers({ sizes }) {
  const random = seededRandom();
  return sizes.slice(1).map((units, layer) => {
    const fanIn = sizes[layer] ?? 0;
    const row = () => Array.from({ length: units }, () => (2 * random() - 1) * Math.sqrt(3 / fanIn));
    return { weights: Array.from({ length: fanIn }, row), biases: new Array(units).fill(0) };
  });
}

/** @param {Problem} problem @param {ArrayLike<number>[]} outputs */
export function meanError({ targets }, outputs) {
  const squares = targets.flatMap((row, pattern) =>
    row.map((target, unit) => (target - (outputs[pattern]?.[unit] ?? NaN)) ** 2),
  );
  return squares.reduce((sum, square) => sum + square) / (2 * targets.length);
}

/** Park and Miller's generator, so that every page gets the same numbers. */
export function seededRandom() {
  let state = 20270101;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}
