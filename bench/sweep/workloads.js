/** The lecture's comparison: 2-2-1 logistic XOR at three momenta. An epoch is only four patterns. */
export const xor = {
  name: "XOR, 3 momenta × 40 starts",
  experiment: /** @type {const} */ ({
    data: { shape: "xorGate" },
    network: { hidden: /** @type {number[]} */ ([2]), activation: "logistic" },
    training: { rate: 0.5, batch: 1 },
    stop: { tolerance: 0.005, epochs: 5000 },
  }),
  momenta: [0, 0.5, 0.9],
  seeds: 40,
};

/** The comparison above is over before a worker could start, so this one shows how the same work scales. */
export const manyXor = { ...xor, name: "XOR, 3 momenta × 3,000 starts", seeds: 3000 };

/** With a test set, which makes each point of a curve cost more. */
export const spiral = {
  name: "spiral, 2 momenta × 20 starts",
  experiment: /** @type {const} */ ({
    data: { shape: "spiral" },
    network: { hidden: /** @type {number[]} */ ([8, 8]) },
    training: { rate: 0.03 },
    stop: { epochs: 1000 },
  }),
  momenta: [0, 0.5],
  seeds: 20,
};

/** @typedef {typeof xor | typeof spiral} Workload */
/** What was done, so that equal work can be checked. @typedef {{ epochs: number, solved: number }} Tally */
