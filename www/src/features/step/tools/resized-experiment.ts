// The present experiment, around a typed network of other sizes.

import type { Experiment, FullExperiment } from "../../../engine/types.js";
import type { Parameters, Pattern } from "../../../generated/types.js";
import type { Current } from "../../../state/edits.js";

export type TypedNetwork = Pick<Parameters, "weights"> & Partial<Parameters>;

/** Keeps the data and the features, unless there is a `pattern` to take their place. */
export function resizedExperiment(current: Current, typed: TypedNetwork, pattern: Pattern | null): Experiment {
  const { settings, experiment } = current;
  const hidden = typed.weights.slice(0, -1).map(({ length }) => length);
  const activation = activationFor(experiment, hidden);
  const resized = { ...settings, network: { ...settings.network, hidden, activation, biases: null, ...typed } };
  return pattern ? withOnePattern(resized, experiment, pattern) : resized;
}

/** Where each layer has its own, an added layer takes that of the last. */
function activationFor({ network: { activation } }: FullExperiment, hidden: number[]) {
  if (!Array.isArray(activation)) return activation;
  const kept = hidden.flatMap((_, layer) => activation[layer] ?? activation.slice(-1));
  return new Set(kept).size > 1 ? kept : (kept[0] ?? activation[0]);
}

function withOnePattern(resized: Experiment, present: FullExperiment, { input, target }: Pattern): Experiment {
  // The default output unit and error follow the data, so the present ones are written out.
  const { output } = present.network;
  const areProbabilities = target.every((value) => value >= 0 && value <= 1);
  return {
    ...resized,
    data: { inputs: [input], targets: [target], testShare: 0 },
    features: null,
    network: { ...resized.network, output: output === "softmax" && target.length < 2 ? "logistic" : output },
    // Jitter would alter the typed inputs.
    training: { ...resized.training, loss: areProbabilities ? present.training.loss : "squared", batch: 1, jitter: 0 },
  };
}
