import { batchesOf, meanError, startLayers } from "../problem.js";

const moduleUrl = "/bench/node_modules/@jax-js/jax/dist/index.js";

/** @param {import("../problem.js").Problem} problem @returns {Promise<import("../problem.js").Contender>} */
export async function prepare(problem) {
  const { blockUntilReady, defaultDevice, grad, init, jit, numpy: np, tree } = await import(moduleUrl);
  await init("wasm");
  defaultDevice("wasm");

  // Passing an array to a function consumes it; `ref` keeps it for another use.
  /** @type {(layers: any[], inputs: any) => any} */
  const forward = (layers, inputs) =>
    layers.reduce((below, { weights, biases }) => np.tanh(np.matmul(below, weights).add(biases)), inputs);
  /** @type {(layers: any[], inputs: any, targets: any) => any} */
  const loss = (layers, inputs, targets) => np.square(forward(layers, inputs).sub(targets)).sum();
  /** @type {(value: any, gradient: any) => any} */
  const descend = (value, gradient) => value.sub(gradient.mul(problem.rate / (2 * problem.batch)));
  /** @type {typeof loss} */
  const step = (layers, inputs, targets) => tree.map(descend, layers, grad(loss)(tree.ref(layers), inputs, targets));
  const compiledStep = jit(step);

  let layers = startLayers(problem).map(({ weights, biases }) => ({
    weights: np.array(weights),
    biases: np.array(biases),
  }));
  const batches = batchesOf(problem).map(({ inputs, targets }) => ({
    inputs: np.array(inputs),
    targets: np.array(targets),
  }));
  return {
    async train(epochs) {
      for (let epoch = 0; epoch < epochs; epoch++) {
        for (const { inputs, targets } of batches) {
          layers = compiledStep(layers, inputs.ref, targets.ref);
          // It is lazy, and a queue of pending steps makes each further one slower.
          await blockUntilReady(layers);
        }
      }
    },
    error: () => meanError(problem, forward(tree.ref(layers), np.array(problem.inputs)).js()),
  };
}
