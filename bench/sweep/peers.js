// Runs in the browser: the XOR comparison as a loop over each of the two peers that are fastest on tiny networks.
import { loadScript } from "../training/contenders/load-script.js";
import { seededRandom } from "../training/problem.js";
import { xor } from "./workloads.js";

const inputs = [0, 1, 2, 3].map((pattern) => [pattern >> 1, pattern & 1]);
const targets = [[0], [1], [1], [0]];
const { training, stop } = xor.experiment;

/** @typedef {{ learn(pattern: number): void, output(pattern: number): number }} Network */

/** @param {(momentum: number, randomise: (weights: Float32Array) => void) => Network} make
 * @returns {import("./workloads.js").Tally} */
function compare(make) {
  const random = seededRandom();
  const tally = { epochs: 0, solved: 0 };
  const order = [0, 1, 2, 3];
  for (const momentum of xor.momenta) {
    for (let start = 0; start < xor.seeds; start++) {
      const network = make(momentum, (weights) => weights.set(weights.map(() => random() - 0.5)));
      const isLearned = (/** @type {number} */ pattern) =>
        (Number(targets[pattern]?.[0]) - network.output(pattern)) ** 2 / 2 < stop.tolerance;
      let isSolved = false;
      for (let epoch = 0; epoch < stop.epochs && !isSolved; epoch++, tally.epochs++) {
        for (let last = 3; last > 0; last--) {
          const other = Math.floor(random() * (last + 1));
          const held = /** @type {number} */ (order[last]);
          order[last] = /** @type {number} */ (order[other]);
          order[other] = held;
        }
        for (const pattern of order) network.learn(pattern);
        isSolved = order.every(isLearned);
      }
      if (isSolved) tally.solved++;
    }
  }
  return tally;
}

/** @type {Promise<any> | undefined} */
let library;

export async function convnet() {
  library ??= loadScript("convnetjs/build/convnet.js", "convnetjs");
  const { Net, SigmoidLayer, Trainer, Vol } = await library;
  const volumes = inputs.map((input) => new Vol(input));
  return compare((momentum, randomise) => {
    const network = new Net();
    network.makeLayers([
      { type: "input", out_sx: 1, out_sy: 1, out_depth: 2 },
      { type: "fc", num_neurons: 2, activation: "sigmoid" },
      { type: "regression", num_neurons: 1 },
    ]);
    network.layers.splice(-1, 0, new SigmoidLayer({ in_sx: 1, in_sy: 1, in_depth: 1 }));
    for (const { params } of network.getParamsAndGrads()) randomise(params);
    const trainer = new Trainer(network, { method: "sgd", learning_rate: training.rate, momentum, batch_size: 1 });
    return {
      learn: (pattern) => trainer.train(volumes[pattern], targets[pattern]),
      output: (pattern) => network.forward(volumes[pattern]).w[0],
    };
  });
}

export async function brain() {
  library ??= loadScript("brain.js/dist/browser.js", "brain");
  const { NeuralNetwork } = await library;
  const data = inputs.map((input, pattern) => ({
    input: Float32Array.from(input),
    output: Float32Array.from(targets[pattern] ?? []),
  }));
  return compare((momentum, randomise) => {
    const network = new NeuralNetwork({ hiddenLayers: [2], activation: "sigmoid" });
    // This makes its layers. It refuses a momentum of zero.
    network.prepTraining(data, { learningRate: training.rate, momentum: momentum || 1e-9 });
    for (const layer of [1, 2]) [...network.weights[layer], network.biases[layer]].forEach(randomise);
    return {
      learn: (pattern) => network.trainPattern(data[pattern]),
      output: (pattern) => network.runInput(data[pattern]?.input)[0],
    };
  });
}
