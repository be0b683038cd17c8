// Small pictures of what a group's runs have learned: a boundary, or with one input a curve through the data.

import { drawBoundary, drawCurve, drawShading, type Place } from "../../draw/boundary.js";
import { classColour, type Palette, shadingColours } from "../../draw/palette.js";
import { homeBounds } from "../../draw/plane.js";
import { cleared } from "../../draw/surface.js";
import type { Experiment } from "../../engine/types.js";
import type { Outline } from "../../generated/types.js";
import { CorePicture, CoreRun } from "../../generated/wasm/backprop_lab.js";
import type { Bounds } from "../../state/display.js";
import { sliceWithin } from "../../state/trial.js";
import { shadingStrength } from "../boundary-plot.js";
import { heightsOf } from "../readings.js";

const [SIZE, SAMPLES, MOST_POINTS] = [72, 48, 150];

export class Thumbnailer {
  /** A network of the group's shape, which takes on each run's weights in turn. */
  readonly #core: CoreRun;
  readonly #outline: Outline;
  readonly #output: number;
  readonly #bounds: Bounds;
  readonly #image = document.createElement("canvas");
  #exposure: { picture: CorePicture; imprint: Float32Array; palette: Palette } | null = null;

  constructor(
    readonly experiment: Experiment,
    wantedSlice: readonly number[],
  ) {
    this.#core = CoreRun.start(experiment);
    const slice = sliceWithin(this.#core.outline(), wantedSlice);
    this.#core.lookAt(...slice);
    this.#output = slice[2];
    this.#outline = this.#core.outline();
    this.#bounds = homeBounds(this.#outline, experiment.data?.inputs ? null : (experiment.data?.shape ?? "circle"));
  }

  /** Returns whether the time was enough. If not, the same call carries on. */
  draw(canvas: HTMLCanvasElement, imprint: Float32Array, palette: Palette, milliseconds: number): boolean {
    const [core, bounds, { inputs, classes }] = [this.#core, this.#bounds, this.#outline];
    if (inputs === 1 && classes === 0) {
      core.wear(imprint);
      this.#drawFit(cleared(canvas, SIZE, SIZE, 2), palette);
      return true;
    }
    if (this.#exposure?.imprint !== imprint || this.#exposure.palette !== palette) {
      this.#exposure?.picture.free();
      core.wear(imprint);
      const colours = shadingColours(palette, shadingStrength(classes));
      const answer = Int32Array.of(-1, 0, 0, 0);
      const picture = new CorePicture(core, Float64Array.from(bounds), SAMPLES, answer, "", colours, false);
      this.#exposure = { picture, imprint, palette };
    }
    const { picture } = this.#exposure;
    if (!picture.advance(core, milliseconds)) return false;

    this.#image.getContext("2d")?.putImageData(picture.image(), 0, 0);
    const print = { scene: { bounds }, samples: SAMPLES, image: this.#image, boundary: picture.boundary() };
    const context = cleared(canvas, SIZE, SIZE, 2);
    drawShading(context, placeOf(bounds), print);
    drawBoundary(context, placeOf(bounds), print, palette);
    return true;
  }

  free(): void {
    this.#exposure?.picture.free();
    this.#core.free();
  }

  #drawFit(context: CanvasRenderingContext2D, palette: Palette): void {
    const [place, { trainCount }] = [placeOf(this.#bounds), this.#outline];
    const length = Math.min(trainCount, MOST_POINTS);
    const marks = this.#core.marks(Uint32Array.from({ length }, (_, i) => (i * trainCount) / length));
    context.fillStyle = classColour(palette, 1);
    for (let i = 0; i < marks.length; i += 3) {
      context.fillRect(place.x(marks[i] as number) - 1, place.y(marks[i + 1] as number) - 1, 2, 2);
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
