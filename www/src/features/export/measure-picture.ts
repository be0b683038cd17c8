// The charts of the Train view.

import { chartPicture } from "./chart-picture.js";
import type { Job } from "./job.js";
import { drawnOffscreen } from "./offscreen.js";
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
  return drawnOffscreen(job, [560, 330], open, (holder) => {
    const keys = holder.querySelectorAll<HTMLElement>(".legend > span");
    return chartPicture(holder.querySelector(".chart svg") as SVGSVGElement, { title, keys, ...axes });
  });
}
