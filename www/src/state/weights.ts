import type { WeightPlace } from "./display.js";
import type { Trial } from "./trial.js";

/** A network's weights and biases at one moment. */
export class Weights {
  readonly #values: Float32Array;
  readonly #widths: number[];
  readonly #starts = [0];

  constructor(trial: Trial) {
    this.#values = trial.core.weights();
    this.#widths = trial.outline.widths;
    for (const [layer, units] of this.#widths.slice(1).entries()) {
      this.#starts.push((this.#starts[layer] as number) + units * (1 + (this.#widths[layer] as number)));
    }
  }

  /** Larger networks are read less often, since drawing them takes longer. */
  static of(trial: Trial): Weights {
    return trial.read("weights", Math.min(trial.parameterCount / 5, 150), () => new Weights(trial));
  }

  at({ layer, to, from }: WeightPlace): number {
    return this.#values[
      (this.#starts[layer] as number) + (1 + (from ?? -1)) * (this.#widths[layer + 1] as number) + to
    ] as number;
  }
}
