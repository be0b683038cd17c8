import type * as Rust from "../generated/types.js";

export type { ExplainedNote as Note, Extras, LayerTrace, WholeTrace as Trace } from "../generated/types.js";

type Known<T, K extends keyof T> = Omit<T, K> & { [P in K]: NonNullable<T[P]> };

/** Everything that determines a run, bit for bit. Every field is optional. */
export type Experiment = Rust.SparseExperiment;

/** An experiment with every default filled in. What does not apply to it is null. */
export interface FullExperiment extends Rust.Experiment {
  data: Known<Rust.Data, "task" | "testShare">;
  features: Rust.Feature[];
  network: Known<Rust.Network, "output">;
  training: Known<Rust.Training, "loss">;
}

/** What can change during a run. */
export interface Change extends Pick<Experiment, "training" | "stop"> {
  /** Takes patterns out of the data and puts others in. */
  table?: Partial<Rust.TableEdit>;
  /** Replaces all weights, or all biases. */
  network?: Partial<Rust.Parameters>;
  /** Sets one weight, or without `from` one bias. Layers and units count from 0. */
  edit?: Omit<Rust.Edit, "from"> & Partial<Pick<Rust.Edit, "from">>;
  /** Presented in the next step only, in place of the pattern in turn. */
  pattern?: Rust.Pattern;
}

export interface StartOptions {
  /** Records curves and checkpoints, at the cost of measuring every epoch. */
  history?: boolean;
}

/** How much more to train: epochs or steps, a time, or one of those within a time. */
export interface Amount {
  epochs?: number;
  /** Patterns presented. */
  steps?: number;
  milliseconds?: number;
}

/** A refusal: what is wrong (`code`), where (`field`, such as "training.rate"), and the `values` a message needs. */
export type LabError = Error & { field: string } & Rust.Problem;

export function isLabError(error: unknown): error is LabError {
  return error instanceof Error && "code" in error && "field" in error;
}
