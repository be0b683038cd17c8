import { batchesOf, meanError, startLayers } from "../problem.js";
import { loadScript } from "./load-script.js";

/** @param {import("../problem.js").Problem} problem @returns {Promise<import("../problem.js").Contender>} */
export async function prepare(problem) {
  const tf = await loadScript("@tensorflow/tfjs/dist/tf.min.js", "tf");
  await loadScript("@tensorflow/tfjs-backend-wasm/dist/tf-backend-wasm.min.js", "tf");
  tf.enableProdMode();
  const hasSimdBackend = (await tf.setBackend("wasm")) && (await tf.env().getAsync("WASM_HAS_SIMD_SUPPORT"));
  if (!hasSimdBackend) throw new Error("Its wasm back end did not start with SIMD");

  const layers = startLayers(problem).map(({ weights, biases }) => ({
    weights: tf.variable(tf.tensor(weights)),
    biases: tf.variable(tf.tensor(biases)),
  }));
  // Its fused matMul is slower to differentiate than these separate operations.
  /** @param {any} inputs */
  const forward = (inputs) =>
    layers.reduce((below, { weights, biases }) => tf.tanh(tf.add(tf.matMul(below, weights), biases)), inputs);

  // An optimiser over ready-made batches spares it the slicing, metrics and yielding of model.fit.
  const optimiser = tf.train.sgd(problem.rate / (2 * problem.batch));
  const losses = batchesOf(problem).map((batch) => {
    const [inputs, targets] = [tf.tensor(batch.inputs), tf.tensor(batch.targets)];
    return () => tf.sum(tf.squaredDifference(forward(inputs), targets));
  });
  return {
    train(epochs) {
      for (let epoch = 0; epoch < epochs; epoch++) {
        for (const loss of losses) optimiser.minimize(loss);
      }
    },
    error() {
      const outputs = tf.tidy(() => forward(tf.tensor(problem.inputs)).arraySync());
      return meanError(problem, outputs);
    },
  };
}
