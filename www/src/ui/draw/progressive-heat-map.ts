// Successive pictures of one scene: as fine as the frame allows while it changes, then refined to the last pixel.

import type { Trial } from "../../engine/trial.js";
import type { Palette, Subject, Tile } from "../../generated/types.js";
import type { Bounds, UnitPlace } from "../../state/display.js";
import { rectangleOf } from "./plane.js";

export interface Scene {
  /** Names what the tiles are. A heat map with another layout cannot stand in for this scene. */
  layout: string;
  bounds: Bounds;
  /** The least and most samples along a tile's side. */
  coarsest: number;
  finest: number;
  tiles: Tile[];
  colours: Palette;
  /** While training, the least time between heat maps. */
  patience?: number;
}

/** Level 0 of a diagram holds its `features`. */
export function subjectAt({ level, unit }: UnitPlace, features: readonly string[]): Subject {
  return level === 0 ? { feature: features[unit] as string } : { unit: { level, unit } };
}

export interface HeatMap {
  scene: Scene;
  samples: number;
  image: HTMLCanvasElement;
  /** The decision boundary's pieces, in samples. */
  boundary: Float32Array;
}

interface Job {
  picture: ReturnType<Trial["picture"]>;
  trial: Trial;
  scene: Scene;
  key: string;
  samples: number;
  isRefinement: boolean;
  spent: number;
}

export class ProgressiveHeatMap {
  latest: HeatMap | null = null;
  readonly #image = document.createElement("canvas");
  #latestKey = "";
  #nextAfter = 0;
  #job: Job | null = null;
  /** The samples a side that have been found to fit one frame, and for which network. */
  #affordable = { samples: 0, layout: "" };

  /** Works on the next heat map for about `milliseconds`. Returns whether there is more to do. */
  advance(trial: Trial, scene: Scene, milliseconds: number): boolean {
    const start = performance.now();
    const key = [trial.moment, scene.layout, scene.bounds, JSON.stringify(scene.colours)].join();
    const running = this.#job;
    // A first draft is always finished, or a network too slow for one frame would never be drawn while it trains.
    if (running && (running.trial !== trial || (running.isRefinement && running.key !== key))) this.free();
    if (!this.#job && trial.isMoving && start < this.#nextAfter && this.latest?.scene.layout === scene.layout)
      return true;
    this.#job ??= this.#begin(trial, scene, key);
    const job = this.#job;
    if (!job) return false;

    const isDone = job.picture.advance(job.isRefinement ? milliseconds : 1.5 * milliseconds);
    if (isDone) this.#finish(job);
    job.spent += performance.now() - start;
    if (isDone && !job.isRefinement) {
      const room = Math.sqrt(milliseconds / Math.max(job.spent, 0.05));
      this.#affordable.samples = job.samples * (1 + 0.3 * (Math.min(room, 2) - 1));
    }
    return true;
  }

  free(): void {
    this.#job?.picture.free();
    this.#job = null;
  }

  #begin(trial: Trial, scene: Scene, key: string): Job | null {
    const layout = `${scene.layout} ${trial.outline.widths}`;
    if (this.#affordable.layout !== layout) {
      this.#affordable = { layout, samples: Math.sqrt(4e6 / (trial.parameterCount + 40 * scene.tiles.length + 300)) };
    }
    const shown = key === this.#latestKey ? (this.latest?.samples ?? 0) : 0;
    if (shown >= scene.finest || (shown > 0 && trial.isMoving)) return null;
    const wanted = shown > 0 ? 4 * shown : this.#affordable.samples;
    const samples = Math.ceil(Math.min(Math.max(wanted, scene.coarsest), scene.finest));

    const canvas = { bounds: rectangleOf(scene.bounds), samples, tiles: scene.tiles };
    const picture = trial.picture(canvas, scene.colours);
    return { picture, trial, scene, key, samples, isRefinement: shown > 0, spent: 0 };
  }

  #finish({ picture, scene, key, samples }: Job): void {
    const pixels = picture.result.image();
    const image = this.#image;
    // It only grows, because resizing a canvas in every frame is slow.
    if (image.width < pixels.width) image.width = pixels.width;
    if (image.height < pixels.height) image.height = pixels.height;
    image.getContext("2d")?.putImageData(pixels, 0, 0);
    this.latest = { scene, samples, image, boundary: picture.result.boundary() };
    this.#latestKey = key;
    this.#nextAfter = performance.now() + (scene.patience ?? 0);
    this.free();
  }
}

/** Draws one tile smoothly. Its outermost samples lie on the edges of the target. */
export function drawTile(
  context: CanvasRenderingContext2D,
  { image, samples }: Pick<HeatMap, "image" | "samples">,
  column: number,
  row: number,
  [x, y, width, height]: readonly [number, number, number, number],
): void {
  context.drawImage(image, column * samples + 0.5, row * samples + 0.5, samples - 1, samples - 1, x, y, width, height);
}
