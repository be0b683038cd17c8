// The types of `backprop-lab/element`.

import type { LabError } from "../engine/types.js";
import type { Metrics } from "../generated/types.js";
import type { BackpropLab } from "./lab-element.js";

export interface BackpropLabEvents {
  ready: CustomEvent<null>;
  error: CustomEvent<LabError | Error>;
  play: CustomEvent<null>;
  pause: CustomEvent<null>;
  /** The detail is the latest measurement, or null while a large run's first is under way. */
  change: CustomEvent<Metrics | null>;
  stop: CustomEvent<Metrics | null>;
}

export type BackpropLabElement = {
  addEventListener<Type extends keyof BackpropLabEvents>(
    type: Type,
    listener: (event: BackpropLabEvents[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
} & BackpropLab;

declare global {
  interface HTMLElementTagNameMap {
    "backprop-lab": BackpropLabElement;
  }
}
