// The decision boundary, or the prediction, with a key to its points.

import { classColour, signedTint } from "../../ui/draw/palette.js";
import { className, classSymbol } from "../../ui/names.js";
import { inputName, targetName } from "../../ui/plots/axis-titles.js";
import type { Ui } from "../../ui/ui.js";
import { captioned, type LegendEntry, SAMPLE } from "./captions.js";
import type { Job } from "./job.js";
import { canvasPicture, drawnOffscreen } from "./offscreen.js";
import { type Picture, paper } from "./picture.js";

export function plotPicture(job: Job, title: string): Promise<Picture> {
  const { ui, context } = job;
  const [across, up, target] = ui.trial.slice;
  const captions = {
    across: inputName(ui, across),
    up: ui.trial.outline.inputs > 1 ? inputName(ui, up) : targetName(ui, target),
  };
  return drawnOffscreen(
    job,
    [452, 440],
    (refresh) => new context.views.BoundaryPlot(refresh),
    (holder) => captioned(canvasPicture(holder, title), { ...captions, legend: legendOf(ui) }),
  );
}

function legendOf(ui: Ui): LegendEntry[] {
  const { t, trial, display } = ui;
  const { classes, inputs, centre, trainCount, testCount } = trial.outline;
  const marks = [
    `${classes > 0 ? "●▲" : "○"} ${t.say("train")}`,
    testCount > 0 && display.now.showTest && `${classes > 0 ? "○△" : "□"} ${t.say("test")}`,
    classes > 0 && display.now.showWrong && ui.offers("showWrong") && `× ${t.say("wrong")}`,
    trial.shown.length < trainCount + testCount && t.say("sampled", { count: trial.shown.length }),
    inputs > 2 && `${t.say("slice")}:`,
    ...centre.map((mean, i) => !trial.slice.slice(0, 2).includes(i) && `${inputName(ui, i)} = ${t.measured(mean, 4)}`),
  ];
  return [...(classes > 0 ? classKeys(ui) : scaleKeys(ui)), ...marks.flatMap((text) => (text ? { text } : []))];
}

function classKeys(ui: Ui): LegendEntry[] {
  return Array.from({ length: ui.trial.outline.classes }, (_, index) => ({
    text: className(ui, index),
    sample(context) {
      context.fillStyle = classColour(paper, index);
      context.textAlign = "right";
      context.fillText(classSymbol(index), SAMPLE / 2, 0);
    },
  }));
}

function scaleKeys(ui: Ui): LegendEntry[] {
  const { t, trial } = ui;
  const { low, high } = trial.outline.targetRange;
  const steps = [-1, 0, 1].map(
    (share): LegendEntry => ({
      text: t.measured((low + high + share * (high - low)) / 2),
      sample(context) {
        Object.assign(context, { fillStyle: signedTint(paper, share), strokeStyle: paper.muted, lineWidth: 0.5 });
        context.fillRect(0, -SAMPLE / 4, SAMPLE / 2, SAMPLE / 2);
        context.strokeRect(0, -SAMPLE / 4, SAMPLE / 2, SAMPLE / 2);
      },
    }),
  );
  return [{ text: `${targetName(ui, trial.slice[2])}:` }, ...steps];
}
