// What a picture needs once it has left the page: a title, a legend and the names of its axes.

import { font, type Picture, paper } from "./picture.js";

export interface LegendEntry {
  text: string;
  /** Paints a sample about (0, 0), up to `SAMPLE` wide. */
  sample?(context: CanvasRenderingContext2D): void;
}

export interface Captions {
  legend?: readonly LegendEntry[];
  across?: string;
  up?: string;
}

export const SAMPLE = 20;
const [MARGIN, LINE, SIZE] = [10, 19, 12];

export function lineSample(colour: string, dashes: number[] = []): LegendEntry["sample"] {
  return (context) => {
    context.strokeStyle = colour;
    context.lineWidth = 2;
    context.setLineDash(dashes);
    context.beginPath();
    context.moveTo(-SAMPLE / 2, 0);
    context.lineTo(SAMPLE / 2, 0);
    context.stroke();
  };
}

export function captioned(picture: Picture, { legend = [], across, up }: Captions): Picture {
  const [left, top] = [MARGIN + (up ? LINE : 0), MARGIN + 1.3 * LINE];
  const width = Math.ceil(left + picture.width + MARGIN);
  const legendTop = top + picture.height + (across ? LINE : 0) + 4;
  const entries = flowed(legend, width - 2 * MARGIN);
  const height = Math.ceil(legendTop + LINE * ((entries.at(-1)?.row ?? -1) + 1) + MARGIN);

  const paint = (context: CanvasRenderingContext2D) => {
    const at = (x: number, y: number, draw: () => void) => {
      context.save();
      context.translate(x, y);
      draw();
      context.restore();
    };
    at(left, top, () => picture.paint(context));
    Object.assign(context, { fillStyle: paper.ink, textBaseline: "middle", textAlign: "left", font: font(14, 600) });
    context.fillText(picture.title, MARGIN, MARGIN + LINE / 2, width - 2 * MARGIN);
    context.font = font(SIZE);
    for (const { text, sample, x, row } of entries) {
      const [y, indent] = [legendTop + LINE * (row + 0.5), sample ? SAMPLE + 5 : 0];
      if (sample) at(MARGIN + x + SAMPLE / 2, y, () => sample(context));
      context.fillText(text, MARGIN + x + indent, y, width - 2 * MARGIN - indent);
    }
    context.textAlign = "center";
    if (across) context.fillText(across, left + picture.width / 2, top + picture.height + LINE / 2, picture.width);
    if (!up) return;
    at(MARGIN + LINE / 2, top + picture.height / 2, () => {
      context.transform(0, -1, 1, 0, 0, 0);
      context.fillText(up, 0, 0, picture.height);
    });
  };
  return { title: picture.title, width, height, paint };
}

/** Side by side, in as many rows as they need. */
function flowed(legend: readonly LegendEntry[], room: number) {
  const ruler = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  ruler.font = font(SIZE);
  let [end, row] = [0, 0];
  return legend.map((entry) => {
    const width = ruler.measureText(entry.text).width + (entry.sample ? SAMPLE + 5 : 0);
    if (end > 0 && end + width > room) [end, row] = [0, row + 1];
    const x = end;
    end += width + 14;
    return { ...entry, x, row };
  });
}
