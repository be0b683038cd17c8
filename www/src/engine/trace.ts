// One step of training, number by number.

import type { Pattern } from "../generated/types.js";
import type { CoreRun, CoreTrace } from "../generated/wasm/backprop_lab.js";
import { range } from "./range.js";

/** What one layer does with a pattern. Each list has a number for each unit. */
export interface LayerTrace {
  /** φ */
  sums: number[];
  /** u = f(φ) */
  outputs: number[];
  /** f′(φ) */
  slopes: number[];
  /** δ = −∂ξ/∂φ */
  deltas: number[];
  /** What the update adds, as [to][from]. Null in mid-batch. */
  weightChanges: number[][] | null;
  biasChanges: number[] | null;
}

/** The next pattern, in the data's own units, and all that training does with it. */
export interface Trace extends Pattern {
  /** What the first layer is given, after scaling and jitter. */
  features: number[];
  /** The targets that the outputs are compared with, after scaling. */
  scaledTarget: number[];
  /** The pattern's ξ, before and after the step. */
  error: number;
  errorAfter: number;
  layers: LayerTrace[];
}

type Pair = [before: number, after: number];

/**
 * Reads a trace where it lies in the engine. Level 0 holds the features, and sender 0 is the bias input.
 * @internal
 */
export class TraceReader {
  readonly core: CoreTrace;
  readonly pattern: Pattern;
  /** The pattern's number in the data, or −1 if it was chosen by hand. */
  readonly number: number;
  readonly earlierInBatch: number;
  readonly endsBatch: boolean;
  readonly errors: Pair;
  /** Adam's β₁ᵗ and β₂ᵗ. */
  readonly decays: number[];

  constructor(
    run: CoreRun,
    readonly widths: number[],
  ) {
    this.core = run.trace();
    const [number = 0, earlier = 0, endsBatch, ...rest] = this.core.summary();
    this.number = number;
    this.earlierInBatch = earlier;
    this.endsBatch = endsBatch === 1;
    this.errors = rest.splice(0, 2) as Pair;
    this.decays = rest.splice(0, 2);
    this.pattern = { input: rest, target: rest.splice(-this.width(-1)) };
  }

  width(level: number): number {
    return this.widths.at(level) as number;
  }

  unit(level: number, unit: number) {
    const [sum = 0, output = 0, slope = 0, delta = 0] = this.core.unit(level, unit);
    return { sum, output, slope, delta };
  }

  /** The weight into a unit of `level`. `first` and `second` are the optimiser's own state. */
  weight(level: number, unit: number, sender: number) {
    const numbers = this.core.weight(level - 1, unit, sender);
    const pair = (at: number) => [numbers[at], numbers[at + 1]] as Pair;
    const [downhill] = pair(10);
    return { value: pair(0), gathered: pair(2), change: pair(4), first: pair(6), second: pair(8), downhill };
  }

  /** With `hasL1`, a weight moves by more than the optimiser's Δw. */
  whole(hasL1: boolean): Trace {
    const layers = range(this.widths.length - 1, 1).map((level) => {
      const units = range(this.width(level));
      const column = (name: "sum" | "output" | "slope" | "delta") => units.map((unit) => this.unit(level, unit)[name]);
      const changeOf = (unit: number, sender: number) => {
        const { value, change } = this.weight(level, unit, sender);
        return hasL1 && sender > 0 ? value[1] - value[0] : change[1];
      };
      const into = (unit: number) => range(this.width(level - 1), 1).map((sender) => changeOf(unit, sender));
      return {
        sums: column("sum"),
        outputs: column("output"),
        slopes: column("slope"),
        deltas: column("delta"),
        weightChanges: this.endsBatch ? units.map(into) : null,
        biasChanges: this.endsBatch ? units.map((unit) => changeOf(unit, 0)) : null,
      };
    });
    return {
      ...this.pattern,
      features: range(this.width(0)).map((unit) => this.unit(0, unit).output),
      scaledTarget: range(this.width(-1)).map((unit) => this.core.target(unit)),
      error: this.errors[0],
      errorAfter: this.errors[1],
      layers,
    };
  }
}
