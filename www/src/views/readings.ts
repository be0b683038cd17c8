// What several panels read from a trial, taken once between them.

import { homeBounds } from "../draw/plane.js";
import type { Probe, Score } from "../generated/types.js";
import type { Bounds, Point } from "../state/display.js";
import type { Trial } from "../state/trial.js";
import type { Ui } from "./ui.js";

export function homeOf({ trial }: Ui): Bounds {
  return homeBounds(trial.outline, trial.experiment.data.shape);
}

/** The part of the plane that the plot and every tile show. */
export function boundsOf(ui: Ui): Bounds {
  return ui.display.now.zoom ?? homeOf(ui);
}

const probes = new WeakMap<Trial, { at: Point; moment: number; probe: Probe }>();

export function probeOf({ trial, display }: Ui): Probe | null {
  const at = display.now.probe;
  const last = probes.get(trial);
  if (!at) return null;
  if (last?.at === at && last.moment === trial.moment) return last.probe;
  const probe: Probe = trial.core.probe(...at);
  probes.set(trial, { at, moment: trial.moment, probe });
  return probe;
}

/** The plots in words, for screen readers. */
export function summaryOf({ t, trial }: Ui): string {
  const { metrics } = trial;
  if (!metrics) return "";
  const words = ({ loss, accuracy }: Score) => {
    const error = t.say("summary.error", { loss: t.measured(loss) });
    return accuracy === null ? error : `${error}, ${t.say("summary.right", { accuracy: t.percent(accuracy) })}`;
  };
  const train = t.say("summary", { epoch: metrics.epoch, train: words(metrics.train) });
  return metrics.test ? `${train} ${t.say("summary.test", { test: words(metrics.test) })}` : train;
}
