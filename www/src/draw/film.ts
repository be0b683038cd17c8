// Successive pictures of one scene: as fine as the frame allows while it changes, then refined to the last pixel.

import { CorePicture } from "../generated/wasm/backprop_lab.js";
import type { Bounds } from "../state/display.js";
import type { Trial } from "../state/trial.js";

export interface Scene {
  /** Names what the tiles are. A print with another layout cannot stand in for this scene. */
  layout: string;
  bounds: Bounds;
  /** The least and most samples along a tile's side. */
  coarsest: number;
  finest: number;
  /** Level, unit, column and row for each tile. Level 0 indexes `features`; −1 is the network's answer. */
  tiles: readonly (readonly [number, number, number, number])[];
  features: readonly string[];
  colours: Uint8Array;
  isHard: boolean;
  /** While training, the least time between prints. */
  patience?: number;
}

export interface Print {
  scene: Scene;
  samples: number;
  image: HTMLCanvasElement;
  /** The decision boundary's pieces, in samples. */
  boundary: Float32Array;
}

interface Exposure {
  picture: CorePicture;
  trial: Trial;
  scene: Scene;
  key: string;
  samples: number;
  isRefinement: boolean;
  spent: number;
}

export class Film {
  latest: Print | null = null;
  readonly #image = document.createElement("canvas");
  #latestKey = "";
  #nextAfter = 0;
  #exposure: Exposure | null = null;
  /** The samples a side that have been found to fit one frame, and for which network. */
  #affordable = { samples: 0, layout: "" };

  /** Works on the next print for about `milliseconds`. Returns whether there is more to do. */
  develop(trial: Trial, scene: Scene, milliseconds: number): boolean {
    const start = performance.now();
    const key = [trial.moment, scene.layout, scene.bounds, scene.colours, scene.isHard].join();
    const running = this.#exposure;
    // A first draft is always finished, or a network too slow for one frame would never be drawn while it trains.
    if (running && (running.trial !== trial || (running.isRefinement && running.key !== key))) this.free();
    if (!this.#exposure && trial.isMoving && start < this.#nextAfter && this.latest?.scene.layout === scene.layout)
      return true;
    this.#exposure ??= this.#expose(trial, scene, key);
    const exposure = this.#exposure;
    if (!exposure) return false;

    const isDone = exposure.picture.advance(trial.core, exposure.isRefinement ? milliseconds : 1.5 * milliseconds);
    if (isDone) this.#print(exposure);
    exposure.spent += performance.now() - start;
    if (isDone && !exposure.isRefinement) {
      const room = Math.sqrt(milliseconds / Math.max(exposure.spent, 0.05));
      this.#affordable.samples = exposure.samples * (1 + 0.3 * (Math.min(room, 2) - 1));
    }
    return true;
  }

  free(): void {
    this.#exposure?.picture.free();
    this.#exposure = null;
  }

  #expose(trial: Trial, scene: Scene, key: string): Exposure | null {
    const layout = `${scene.layout} ${trial.outline.widths}`;
    if (this.#affordable.layout !== layout) {
      this.#affordable = { layout, samples: Math.sqrt(4e6 / (trial.parameterCount + 40 * scene.tiles.length + 300)) };
    }
    const shown = key === this.#latestKey ? (this.latest?.samples ?? 0) : 0;
    if (shown >= scene.finest || (shown > 0 && trial.isMoving)) return null;
    const wanted = shown > 0 ? 4 * shown : this.#affordable.samples;
    const samples = Math.ceil(Math.min(Math.max(wanted, scene.coarsest), scene.finest));

    const tiles = Int32Array.from(
      scene.tiles.flatMap(([level, unit, column, row]) => [level, unit, column * samples, row * samples]),
    );
    const bounds = Float64Array.from(scene.bounds);
    const picture = new CorePicture(
      trial.core,
      bounds,
      samples,
      tiles,
      scene.features.join(" "),
      scene.colours,
      scene.isHard,
    );
    return { picture, trial, scene, key, samples, isRefinement: shown > 0, spent: 0 };
  }

  #print({ picture, scene, key, samples }: Exposure): void {
    const pixels = picture.image();
    const image = this.#image;
    // It only grows, because resizing a canvas in every frame is slow.
    if (image.width < pixels.width) image.width = pixels.width;
    if (image.height < pixels.height) image.height = pixels.height;
    image.getContext("2d")?.putImageData(pixels, 0, 0);
    this.latest = { scene, samples, image, boundary: picture.boundary() };
    this.#latestKey = key;
    this.#nextAfter = performance.now() + (scene.patience ?? 0);
    this.free();
  }
}

/** Draws one tile smoothly. Its outermost samples lie on the edges of the target. */
export function drawTile(
  context: CanvasRenderingContext2D,
  { image, samples }: Pick<Print, "image" | "samples">,
  column: number,
  row: number,
  [x, y, width, height]: readonly [number, number, number, number],
): void {
  context.drawImage(image, column * samples + 0.5, row * samples + 0.5, samples - 1, samples - 1, x, y, width, height);
}
