// Published calculations of one step. Their credits are among the messages.

import type { Experiment } from "../../../engine/types.js";

export const examples = {
  mazur: {
    data: { inputs: [[0.05, 0.1]], targets: [[0.01, 0.99]], testShare: 0 },
    network: {
      hidden: [2],
      activation: "logistic",
      output: "logistic",
      bias: "frozen",
      weights: [
        [
          [0.15, 0.2],
          [0.25, 0.3],
        ],
        [
          [0.4, 0.45],
          [0.5, 0.55],
        ],
      ],
      biases: [
        [0.35, 0.35],
        [0.6, 0.6],
      ],
    },
    training: { loss: "squared", optimizer: "sgd", rate: 0.5, batch: 1, order: "fixed" },
  },
  hanKamber: {
    data: { inputs: [[1, 0, 1]], targets: [[1]], testShare: 0 },
    network: {
      hidden: [2],
      activation: "logistic",
      output: "logistic",
      bias: "learned",
      weights: [
        [
          [0.2, 0.4, -0.5],
          [-0.3, 0.1, 0.2],
        ],
        [[-0.3, -0.2]],
      ],
      biases: [[-0.4, 0.2], [0.1]],
    },
    training: { loss: "squared", optimizer: "sgd", rate: 0.9, batch: 1, order: "fixed" },
  },
  earlyUpdate: {
    data: { inputs: [[0.35, 0.9]], targets: [[0.5]], testShare: 0 },
    network: {
      hidden: [2],
      activation: "logistic",
      output: "logistic",
      bias: "none",
      weights: [
        [
          [0.1, 0.8],
          [0.4, 0.6],
        ],
        [[0.3, 0.9]],
      ],
      biases: [[0, 0], [0]],
    },
    training: { loss: "squared", optimizer: "sgd", rate: 1, batch: 1, order: "fixed", earlyUpdate: true },
  },
  stuckXor: {
    data: {
      inputs: [
        [0, 0],
        [0, 1],
        [1, 0],
        [1, 1],
      ],
      targets: [[0.1], [0.9], [0.9], [0.1]],
      testShare: 0,
    },
    network: {
      hidden: [2],
      activation: "logistic",
      output: "logistic",
      weights: [
        [
          [-2, 9.2],
          [4.3, 8.8],
        ],
        [[-4.5, 5.3]],
      ],
      biases: [[2, -0.1], [-0.8]],
    },
    training: { loss: "squared", rate: 0.25, batch: 1 },
  },
} satisfies Record<string, Experiment>;
