// The charts of the Train view.

import { chartPicture } from "./chart-picture.js";
import { developed } from "./darkroom.js";
import type { Job } from "./job.js";
import type { Picture } from "./picture.js";

export const CHARTS = ["error", "accuracy", "gradients", "histogram"] as const;

export function measurePicture(job: Job, measure: (typeof CHARTS)[number], title: string): Promise<Picture> {
  const { t } = job.ui;
  const axes = {
    error: { across: t.say("epoch"), up: `${t.say("error")} ξ` },
    accuracy: { across: t.say("epoch"), up: t.say("accuracy") },
    gradients: { across: job.say("layer") },
    histogram: { across: t.say("weight"), up: job.say("count") },
  }[measure];
  const open = (refresh: () => void) => {
    const panel = new job.context.views.MeasuresPanel(refresh);
    return { render: (ui: Job["ui"]) => panel.show(ui, measure) };
  };
  return developed(job, [560, 330], open, (room) => {
    const keys = room.querySelectorAll<HTMLElement>(".legend > span");
    return chartPicture(room.querySelector(".chart svg") as SVGSVGElement, { title, keys, ...axes });
  });
}
