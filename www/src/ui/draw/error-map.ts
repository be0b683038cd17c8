// The error over a plane of weight space: a rough map first, then finer ones.

import type { Trial } from "../../engine/trial.js";
import type { Interval } from "../../generated/types.js";
import type { Bounds } from "../../state/display.js";
import { rectangleOf } from "./plane.js";
import type { HeatMap } from "./progressive-heat-map.js";

const COARSEST = 32;

export interface ErrorScene {
  /** Names the plane. A map of another plane cannot stand in for this one. */
  layout: string;
  /** Changes whenever the error on the plane does. */
  version: unknown;
  axes: Float32Array;
  bounds: Bounds;
  finest: number;
}

interface Job {
  scene: ErrorScene;
  key: string;
  samples: number;
}

export class ErrorMap {
  /** Grey, and the more opaque the higher the error. `range` has the least and the greatest error. */
  latest: (Job & Omit<HeatMap, "scene"> & { range: Interval }) | null = null;
  #job: (Job & { landscape: ReturnType<Trial["landscape"]>; patterns: unknown }) | null = null;
  readonly #image = document.createElement("canvas");

  /** Works on the next map for about `milliseconds`. Returns whether there is more to do. */
  advance(trial: Trial, scene: ErrorScene, milliseconds: number): boolean {
    const key = [scene.layout, scene.version, scene.bounds].join();
    const running = this.#job;
    // A rough map is always finished, or a slow network would have none while it trains.
    if (running && (running.patterns !== trial.marks || (running.samples > COARSEST && running.key !== key)))
      this.free();
    if (!this.#job) {
      const samples = this.latest?.key === key ? 2 * this.latest.samples : COARSEST;
      if (samples > scene.finest) return false;
      const landscape = trial.landscape(scene.axes, rectangleOf(scene.bounds), samples);
      this.#job = { scene, key, samples, landscape, patterns: trial.marks };
    }
    const { landscape, ...job } = this.#job;
    if (landscape.advance(milliseconds)) {
      const [image, pixels] = [this.#image, new ImageData(job.samples, job.samples)];
      for (const [i, height] of landscape.result.heights().entries())
        pixels.data.set([112, 122, 142, 130 * height], 4 * i);
      image.width = image.height = job.samples;
      image.getContext("2d")?.putImageData(pixels, 0, 0);
      this.latest = { ...job, image, boundary: landscape.result.contours(), range: landscape.result.range() };
      this.free();
    }
    return true;
  }

  free(): void {
    this.#job?.landscape.free();
    this.#job = null;
  }
}
