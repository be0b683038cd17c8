// The package's main export, the same in a browser and in Node.

export { type Lab, load, type StartOptions } from "../engine/lab.js";
export type { Run } from "../engine/run.js";
export { type Amount, type Change, type Experiment, type FullExperiment, isLabError, type LabError } from "../engine/types.js";
export { limits, type Metrics, type Parameters, type Score, type Status } from "../generated/types.js";
