// Settings by their dotted paths, such as "training.rate".

import type { Activation } from "../generated/types.js";
import type { Experiment, FullExperiment } from "./types.js";

export function valueAt(experiment: Experiment, path: string): unknown {
  return path
    .split(".")
    .reduce<unknown>((inner, key) => (inner as Record<string, unknown> | undefined)?.[key], experiment);
}

/** A copy with one value replaced. `undefined` means the default. */
export function withValue(experiment: Experiment, path: string, value: unknown): Experiment {
  const [key = "", ...rest] = path.split(".");
  const inner = (experiment as Record<string, Experiment | undefined>)[key] ?? {};
  return { ...experiment, [key]: rest.length > 0 ? withValue(inner, rest.join("."), value) : value };
}

/** Of a hidden layer, counted from 0. The setting is one word for all, or a list. */
export function activationAt({ network: { activation } }: FullExperiment, layer: number): Activation {
  return typeof activation === "string" ? activation : (activation[layer] as Activation);
}
