// The decision boundary, with a ring on the pattern and, after the update, a trace of where the boundary was.

import { html } from "lit";
import type { Point } from "../../state/display.js";
import { drawBoundary } from "../../ui/draw/boundary.js";
import type { Plane } from "../../ui/draw/plane.js";
import { drawRing, pointRadius } from "../../ui/draw/points.js";
import { ProgressiveHeatMap } from "../../ui/draw/progressive-heat-map.js";
import { BoundaryPlot, sceneOf } from "../../ui/plots/boundary-plot.js";
import type { Ui } from "../../ui/ui.js";
import { patternAt } from "./pattern-table.js";
import type { StepUi } from "./step-ui.js";
import type { SlicedWork } from "./walk.js";

/** For a larger network, drawing the old boundary would hold up the step. */
const MOST_PARAMETERS = 5000;
/** How near a click must be to a pattern, in pixels. */
const REACH = 20;

export class StepPlot {
  readonly #plot: BoundaryPlot;
  readonly #before = new ProgressiveHeatMap();

  constructor(refresh: () => void) {
    this.#plot = new BoundaryPlot(refresh);
  }

  *rememberBoundary(ui: Ui): SlicedWork {
    const scene = { ...sceneOf(ui, 0), coarsest: 80, finest: 80 };
    this.#before.free();
    if (ui.trial.parameterCount > MOST_PARAMETERS) this.#before.latest = null;
    else while (this.#before.advance(ui.trial, scene, 4)) yield;
  }

  render(ui: StepUi) {
    const { t, trial, walk, palette } = ui;
    const { trace } = walk.terms;
    const before = walk.isTaken && trace.summary.endsBatch && trial.outline.classes > 0 ? this.#before.latest : null;
    this.#plot.overlay = {
      inputs: [trace, before],
      draw: (context, plane) => {
        const { input, target } = trace.summary.pattern;
        // With a single input, the plot's height is a target.
        const [x = 0, y = 0] = trial.slice.map((axis) => input[axis] ?? target[trial.slice[2]]);
        if (before) drawBoundary(context, plane, before, { ...palette, ink: palette.violet });
        drawRing(context, plane.x(x), plane.y(y), pointRadius(trial, plane) + 6, palette.violet);
      },
      pick: (plane, at) => pick(ui, plane, at),
    };
    const title = t.say(trial.outline.classes > 0 ? "boundary" : "prediction");
    return html`<section class="panel picture" aria-label=${title}>
      <div class="heading"><h2>${title}</h2><span class="muted">${t.say(before ? "step.oldBoundary" : "step.ring")}</span></div>${this.#plot.render(ui)}
    </section>`;
  }

  paint(ui: Ui, milliseconds: number): boolean {
    return this.#plot.paint(ui, milliseconds);
  }

  free(): void {
    this.#plot.free();
    this.#before.free();
  }
}

/** Presents the training pattern at a point, if there is one. */
function pick(ui: StepUi, plane: Plane, [x, y]: Point): boolean {
  const { shown, marks, outline } = ui.trial;
  let [nearest, least] = [-1, REACH];
  for (const [i, pattern] of shown.entries()) {
    const distance = Math.hypot(plane.x(marks.x[i] as number) - plane.x(x), plane.y(marks.y[i] as number) - plane.y(y));
    if (pattern < outline.trainCount && distance < least) [nearest, least] = [pattern, distance];
  }
  if (nearest < 0) return false;
  const { input, target } = patternAt(ui, nearest);
  ui.walk.present(input, target);
  return true;
}
