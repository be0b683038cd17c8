import { meanError } from "../problem.js";
import { loadScript } from "./load-script.js";

/** @param {import("../problem.js").Problem} problem @returns {Promise<import("../problem.js").Contender>} */
export async function prepare(problem) {
  const { sizes, inputs, targets, batch, rate } = problem;
  const convnet = await loadScript("convnetjs/build/convnet.js", "convnetjs");
  const network = new convnet.Net();
  network.makeLayers([
    { type: "input", out_sx: 1, out_sy: 1, out_depth: sizes[0] },
    ...sizes.slice(1, -1).map((units) => ({ type: "fc", num_neurons: units, activation: "tanh" })),
    { type: "regression", num_neurons: sizes.at(-1) },
  ]);
  // Its regression output is linear; this puts a tanh before the loss.
  network.layers.splice(-1, 0, new convnet.TanhLayer({ in_sx: 1, in_sy: 1, in_depth: sizes.at(-1) }));

  const trainer = new convnet.Trainer(network, { method: "sgd", learning_rate: rate, momentum: 0, batch_size: batch });
  const volumes = inputs.map((input) => new convnet.Vol(input));
  return {
    train(epochs) {
      for (let epoch = 0; epoch < epochs; epoch++) {
        for (let pattern = 0; pattern < volumes.length; pattern++) trainer.train(volumes[pattern], targets[pattern]);
      }
    },
    error() {
      const outputs = volumes.map((volume) => network.forward(volume).w);
      return meanError(problem, outputs);
    },
  };
}
