// The error over a plane of weight space: a rough map first, then finer ones.

import { CoreLandscape } from "../generated/wasm/backprop_lab.js";
import type { Bounds } from "../state/display.js";
import type { Trial } from "../state/trial.js";
import type { Print } from "./film.js";

const COARSEST = 32;

export interface Terrain {
  /** Names the plane. A map of another plane cannot stand in for this one. */
  layout: string;
  /** Changes whenever the error on the plane does. */
  version: unknown;
  axes: Float32Array;
  bounds: Bounds;
  finest: number;
}

interface Survey {
  scene: Terrain;
  key: string;
  samples: number;
}

export class Relief {
  /** Grey, and the more opaque the higher the error. `range` has the least and the greatest error. */
  latest: (Survey & Omit<Print, "scene"> & { range: Float32Array }) | null = null;
  #survey: (Survey & { landscape: CoreLandscape; patterns: unknown }) | null = null;
  readonly #image = document.createElement("canvas");

  /** Works on the next map for about `milliseconds`. Returns whether there is more to do. */
  develop(trial: Trial, scene: Terrain, milliseconds: number): boolean {
    const key = [scene.layout, scene.version, scene.bounds].join();
    const running = this.#survey;
    // A rough map is always finished, or a slow network would have none while it trains.
    if (running && (running.patterns !== trial.marks || (running.samples > COARSEST && running.key !== key)))
      this.free();
    if (!this.#survey) {
      const samples = this.latest?.key === key ? 2 * this.latest.samples : COARSEST;
      if (samples > scene.finest) return false;
      const landscape = new CoreLandscape(trial.core, scene.axes, Float32Array.from(scene.bounds), samples);
      this.#survey = { scene, key, samples, landscape, patterns: trial.marks };
    }
    const { landscape, ...survey } = this.#survey;
    if (landscape.advance(trial.core, milliseconds)) {
      const [image, pixels] = [this.#image, new ImageData(survey.samples, survey.samples)];
      for (const [i, height] of landscape.heights().entries()) pixels.data.set([112, 122, 142, 130 * height], 4 * i);
      image.width = image.height = survey.samples;
      image.getContext("2d")?.putImageData(pixels, 0, 0);
      this.latest = { ...survey, image, boundary: landscape.contours(), range: landscape.range() };
      this.free();
    }
    return true;
  }

  free(): void {
    this.#survey?.landscape.free();
    this.#survey = null;
  }
}
