// Shows one of the page's own views out of sight, at a size for print, so that nothing is drawn by a second code.

import { render } from "lit";
import { customProperties } from "../../draw/palette.js";
import type { DrawnCanvas } from "../../draw/surface.js";
import { Display } from "../../state/display.js";
import type { Panel, Ui } from "../../views/ui.js";
import { type Job, SLICE_MILLISECONDS } from "./job.js";
import { font, type Picture, paper } from "./picture.js";

/** A huge network's heat maps are refined for this long, and then taken as they are. */
const MOST_MILLISECONDS = 4000;

/** Opens a view, lets it finish drawing, and gives `read` the element that holds it. */
export async function developed(
  job: Job,
  [width, height]: readonly [number, number],
  open: (refresh: () => void) => Panel,
  read: (room: HTMLElement) => Picture,
): Promise<Picture> {
  const room = Object.assign(document.createElement("div"), { className: "darkroom", inert: true });
  for (const [name, value] of Object.entries({
    ...customProperties(paper),
    "room-width": width,
    "room-height": height,
  })) {
    room.style.setProperty(`--${name}`, String(value));
  }
  let quietFrames = 0;
  const refresh = () => {
    quietFrames = 0;
  };
  const [view, ui] = [open(refresh), forPaper(job.ui, refresh)];
  job.context.outlet.append(room);
  try {
    // A view learns its size a frame after it is rendered.
    for (let spent = 0; quietFrames++ < 2; await job.nextFrame()) {
      const start = performance.now();
      render(view.render(ui), room);
      const isUnfinished = view.paint?.(ui, SLICE_MILLISECONDS);
      spent += performance.now() - start;
      if ((isUnfinished && spent < MOST_MILLISECONDS) || !ui.trial.isMeasured) refresh();
    }
    return read(room);
  } finally {
    render(null, room);
    room.remove();
    view.free?.();
  }
}

/** In light colours, without controls or anything that a pointer has brought up. */
function forPaper(ui: Ui, refresh: () => void): Ui {
  const display: Ui["display"] = new Display(refresh);
  display.set({ ...ui.display.now, probe: null, spotlight: null, editing: null });
  return {
    ...ui,
    display,
    refresh,
    palette: paper,
    offers: (control) => control === "showWrong" && ui.offers(control),
  };
}

/** The canvases in a room, one over another. */
export function canvasPicture(room: HTMLElement, title: string): Picture {
  const canvases = [...room.querySelectorAll<DrawnCanvas>("canvas")];
  const size = 0.85 * Number.parseFloat(getComputedStyle(room).fontSize);
  const paint = (context: CanvasRenderingContext2D) => {
    for (const { drawing } of canvases) {
      context.save();
      context.font = font(size);
      drawing?.(context);
      context.restore();
    }
  };
  return { title, width: canvases[0]?.clientWidth ?? 0, height: canvases[0]?.clientHeight ?? 0, paint };
}
