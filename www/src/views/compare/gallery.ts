// The final boundary of each run of the chosen group, a page at a time.

import { html, nothing } from "lit";
import { drawBoundary, drawShading } from "../../draw/boundary.js";
import { type Palette, shadingColours } from "../../draw/palette.js";
import { homeBounds } from "../../draw/plane.js";
import { cleared } from "../../draw/surface.js";
import type { Outcome } from "../../engine/sweep/runner.js";
import type { Experiment } from "../../engine/types.js";
import type { Outline } from "../../generated/types.js";
import { CorePicture, CoreRun } from "../../generated/wasm/backprop_lab.js";
import type { Comparison } from "../../state/comparison.js";
import { valueName } from "../../state/comparison-statistics.js";
import { sliceWithin } from "../../state/trial.js";
import { shadingStrength } from "../boundary-plot.js";
import { select, symbolButton } from "../inputs.js";
import type { Ui } from "../ui.js";

const PAGE = 40;
const [SIZE, SAMPLES] = [72, 48];

interface Tile {
  canvas: HTMLCanvasElement;
  outcome?: Outcome;
  /** What the canvas shows. */
  drawn?: Outcome;
  palette?: Palette;
}

export class Gallery {
  page = 0;
  readonly #tiles: Tile[] = Array.from({ length: PAGE }, () => ({ canvas: document.createElement("canvas") }));
  readonly #image = document.createElement("canvas");
  /** A network of the group's shape, which takes on each run's weights in turn. */
  #model: { experiment: Experiment; core: CoreRun; outline: Outline } | null = null;
  #slice = "";
  #exposure: { picture: CorePicture; outcome: Outcome; palette: Palette } | null = null;

  /** Without `open`, the runs are only pictures. */
  render({ t, refresh }: Ui, comparison: Comparison, choose: (group: number) => void, open?: (run: Outcome) => void) {
    const { sweep, plan, chosen, columns } = comparison;
    const { seeds } = sweep.work;
    const { epochs, testLoss } = comparison.groups[chosen] ?? {};
    const caption = epochs ? "epochs" : testLoss ? "testLoss" : "trainLoss";
    const first = PAGE * this.page;
    const tiles = this.#tiles.slice(0, seeds.length - first).map((tile, place) => {
      const outcome = sweep.outcomes[(first + place) * sweep.groups.length + chosen];
      tile.outcome = outcome;
      if (!outcome) return html`<div class="run"><div></div>…</div>`;
      const { status, epoch, train, test } = outcome.metrics;
      const hasFailed = status === "diverged" || (status === "limit" && epochs);
      const failure = t.say(status === "limit" ? "compare.run.unsolved" : "compare.run.diverged");
      const text = hasFailed ? failure : status === "solved" ? t.exact(epoch) : t.measured((test ?? train).loss, 2);
      const label = `${t.say("seed")} ${seeds[first + place]}: ${text}`;
      return html`<button class="run ${hasFailed ? "failed" : ""}" title=${label} aria-label=${label} ?disabled=${!open}
        @click=${() => open?.(outcome)}><div>${outcome.imprint ? tile.canvas : nothing}</div>${text}</button>`;
    });
    const menus = plan.varied.map((varied, axis) => {
      const [stride, place] = axis ? [1, chosen % columns] : [columns, Math.floor(chosen / columns)];
      const options = varied.values.map((value, index) => ({
        value: index,
        label: valueName(t, varied.setting, value),
      }));
      const name = t.say(varied.setting.path);
      const move = (index: number) => choose(chosen + stride * (index - place));
      return html`<label>${name}${select(t.say("compare.runsAt", { name }), options, place, move)}</label>`;
    });
    const turn = (pages: number) => () => {
      this.page += pages;
      refresh();
    };
    const last = first + tiles.length;
    const pager = html`<div class="pager">${symbolButton("‹", t.say("compare.previous"), turn(-1), first === 0)}
      ${t.exact(first + 1)}–${t.exact(last)}${symbolButton("›", t.say("compare.next"), turn(1), last === seeds.length)}</div>`;
    return html`<div class="heading"><h2>${t.say("compare.count")}</h2>${menus}</div>
      <p class="muted">${t.say(`compare.${caption}`)}${open && ` · ${t.say("compare.choose")}`}</p>
      <div class="runs" tabindex=${open ? nothing : 0}>${tiles}</div>${seeds.length > PAGE ? pager : nothing}`;
  }

  /** Returns whether it needs another frame. */
  paint({ palette, display }: Ui, { sweep, chosen }: Comparison, milliseconds: number): boolean {
    const deadline = performance.now() + milliseconds;
    const { slice } = display.now;
    if (String(slice) !== this.#slice) {
      this.#slice = String(slice);
      this.free();
      for (const tile of this.#tiles) tile.drawn = undefined;
    }
    for (const tile of this.#tiles) {
      const { outcome, canvas } = tile;
      if (!outcome?.imprint || !canvas.isConnected || (tile.drawn === outcome && tile.palette === palette)) continue;
      const experiment = sweep.work.experiments[chosen] as Experiment;
      if (this.#model?.experiment !== experiment) {
        this.free();
        const core = CoreRun.start(experiment);
        core.lookAt(...sliceWithin(core.outline(), slice));
        this.#model = { experiment, core, outline: core.outline() };
      }
      const { core, outline } = this.#model;
      const bounds = homeBounds(outline, experiment.data?.inputs ? null : (experiment.data?.shape ?? "circle"));
      if (this.#exposure?.outcome !== outcome || this.#exposure.palette !== palette) {
        this.#exposure?.picture.free();
        core.wear(outcome.imprint);
        const colours = shadingColours(palette, shadingStrength(outline.classes));
        const answer = Int32Array.of(-1, 0, 0, 0);
        const picture = new CorePicture(core, Float64Array.from(bounds), SAMPLES, answer, "", colours, false);
        this.#exposure = { picture, outcome, palette };
      }
      const { picture } = this.#exposure;
      if (!picture.advance(core, deadline - performance.now())) return true;

      const image = this.#image;
      image.getContext("2d")?.putImageData(picture.image(), 0, 0);
      const print = { scene: { bounds }, samples: SAMPLES, image, boundary: picture.boundary() };
      const plane = {
        size: SIZE,
        x: (x: number) => (x > bounds[0] ? SIZE : 0),
        y: (y: number) => (y < bounds[3] ? SIZE : 0),
      };
      const context = cleared(canvas, SIZE, SIZE, 2);
      drawShading(context, plane, print);
      drawBoundary(context, plane, print, palette);
      Object.assign(tile, { drawn: outcome, palette });
      if (performance.now() > deadline) return true;
    }
    return false;
  }

  free(): void {
    this.#exposure?.picture.free();
    this.#model?.core.free();
    this.#exposure = this.#model = null;
  }
}
