// Small pictures of what a group's runs have learned: a boundary, or with one input a curve through the data.

import { startCore } from "../../engine/run.js";
import type { Experiment } from "../../engine/types.js";
import type { Outline, Tile } from "../../generated/types.js";
import { CorePicture, type CoreRun } from "../../generated/wasm/backprop_lab.js";
import type { Bounds } from "../../state/display.js";
import { sliceWithin } from "../../state/trial.js";
import { drawBoundary, drawCurve, drawShading, type Place } from "../../ui/draw/boundary.js";
import { classColour, type Palette, shadingColours } from "../../ui/draw/palette.js";
import { homeBounds, rectangleOf } from "../../ui/draw/plane.js";
import { cleared } from "../../ui/draw/surface.js";
import { shadingStrength } from "../../ui/plots/boundary-plot.js";
import { heightsOf } from "../../ui/readings.js";

const [SIZE, SAMPLES, MOST_POINTS] = [72, 48, 150];

export class Thumbnailer {
  /** A network of the group's shape, which takes on each run's weights in turn. */
  readonly #core: CoreRun;
  readonly #outline: Outline;
  readonly #output: number;
  readonly #bounds: Bounds;
  readonly #image = document.createElement("canvas");
  #job: { picture: CorePicture; weights: Float32Array; palette: Palette } | null = null;

  constructor(
    readonly experiment: Experiment,
    wantedSlice: readonly number[],
  ) {
    this.#core = startCore(experiment);
    const slice = sliceWithin(this.#core.outline(), wantedSlice);
    this.#core.lookAt(...slice);
    this.#output = slice[2];
    this.#outline = this.#core.outline();
    this.#bounds = homeBounds(this.#outline, experiment.data?.inputs ? null : (experiment.data?.shape ?? "circle"));
  }

  /** Returns whether the time was enough. If not, the same call carries on. */
  draw(canvas: HTMLCanvasElement, weights: Float32Array, palette: Palette, milliseconds: number): boolean {
    const [core, bounds, { inputs, classes }] = [this.#core, this.#bounds, this.#outline];
    if (inputs === 1 && classes === 0) {
      core.setWeights(weights);
      this.#drawFit(cleared(canvas, SIZE, SIZE, 2), palette);
      return true;
    }
    if (this.#job?.weights !== weights || this.#job.palette !== palette) {
      this.#job?.picture.free();
      core.setWeights(weights);
      const colours = shadingColours(palette, shadingStrength(classes));
      const tiles: Tile[] = [{ subject: "answer", column: 0, row: 0 }];
      const picture = new CorePicture(core, { bounds: rectangleOf(bounds), samples: SAMPLES, tiles }, colours);
      this.#job = { picture, weights, palette };
    }
    const { picture } = this.#job;
    if (!picture.advance(core, milliseconds)) return false;

    this.#image.getContext("2d")?.putImageData(picture.image(), 0, 0);
    const map = { scene: { bounds }, samples: SAMPLES, image: this.#image, boundary: picture.boundary() };
    const context = cleared(canvas, SIZE, SIZE, 2);
    drawShading(context, placeOf(bounds), map);
    drawBoundary(context, placeOf(bounds), map, palette);
    return true;
  }

  free(): void {
    this.#job?.picture.free();
    this.#core.free();
  }

  #drawFit(context: CanvasRenderingContext2D, palette: Palette): void {
    const [place, { trainCount }] = [placeOf(this.#bounds), this.#outline];
    const length = Math.min(trainCount, MOST_POINTS);
    const marks = this.#core.marks(Uint32Array.from({ length }, (_, i) => (i * trainCount) / length));
    context.fillStyle = classColour(palette, 1);
    for (let i = 0; i < length; i++) {
      context.fillRect(place.x(marks.x[i] as number) - 1, place.y(marks.y[i] as number) - 1, 2, 2);
    }
    drawCurve(context, place, heightsOf(this.#core, this.#bounds, this.#output), palette);
  }
}

function placeOf([left, right, bottom, top]: Bounds): Place {
  return {
    left: 0,
    size: SIZE,
    x: (x) => (SIZE * (x - left)) / (right - left),
    y: (y) => (SIZE * (top - y)) / (top - bottom),
  };
}
