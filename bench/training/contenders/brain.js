import { meanError } from "../problem.js";
import { loadScript } from "./load-script.js";

/** @param {import("../problem.js").Problem} problem @returns {Promise<import("../problem.js").Contender>} */
export async function prepare(problem) {
  const { sizes, inputs, targets, batch, rate } = problem;
  const brain = await loadScript("brain.js/dist/browser.js", "brain");
  const network = new brain.NeuralNetwork({ hiddenLayers: sizes.slice(1, -1), activation: "tanh" });
  const data = inputs.map((input, pattern) => ({
    input: Float32Array.from(input),
    output: Float32Array.from(targets[pattern] ?? []),
  }));
  // It updates after every pattern, so its rate is divided by the batch. It refuses a momentum or threshold of zero.
  const options = { learningRate: rate / batch, momentum: 1e-9, errorThresh: Number.MIN_VALUE };
  // Its layers do not exist until it has trained.
  network.train(data.slice(0, 1), { ...options, iterations: 1 });
  return {
    train(epochs) {
      const { iterations } = network.train(data, { ...options, iterations: epochs });
      if (iterations !== epochs) throw new Error(`It stopped after ${iterations} of ${epochs} epochs`);
    },
    error() {
      const outputs = data.map(({ input }) => network.run(input));
      return meanError(problem, outputs);
    },
  };
}
