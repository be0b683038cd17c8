import type { Parameters, Point, WeightPlace } from "../generated/types.js";
import { type CoreRun, project } from "../generated/wasm/backprop_lab.js";

/** Reads a run's weights as a point that moves. A plane is given by its two `axes`, one after the other. */
export class WeightSpace {
  readonly #core: CoreRun;

  constructor(core: CoreRun) {
    this.#core = core;
  }

  /** The weights from the start to the present. */
  path(): Float32Array {
    return this.#core.path();
  }

  axesOf(across: WeightPlace, up: WeightPlace): Float32Array {
    return this.#core.axes(across, up);
  }

  /** The plane in which a path of this network moves most, or null if it has not moved in two directions. */
  mainDirections(path: Float32Array): Float32Array | null {
    const axes = path.length > 0 ? this.#core.mainDirections(path) : null;
    return axes?.subarray(axes.length / 2).some(Boolean) ? axes : null;
  }

  /** Where a path lies on a plane, as x and y in turn. */
  project(path: Float32Array, axes: Float32Array): Float32Array {
    return project(path, axes);
  }

  downhill(axes: Float32Array): Point {
    return this.#core.downhill(axes);
  }

  /** A path of one point, or empty where there is no single best. */
  leastSquares(): Float32Array {
    return this.#core.leastSquares();
  }

  parametersAt(axes: Float32Array, x: number, y: number): Parameters {
    return this.#core.parametersAt(axes, x, y);
  }

  /** How many patterns the error over a plane is measured on. */
  patternCount(): number {
    return this.#core.landscapePatterns();
  }
}
