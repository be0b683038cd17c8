// A chart on the page as a picture that needs no style sheet.

import { customProperties } from "../../ui/draw/palette.js";
import { type Captions, captioned, type LegendEntry, lineSample } from "./captions.js";
import { font, type Picture, paper } from "./picture.js";
import { rectangle, Shape } from "./svg-context.js";

const ALIGNMENTS: Record<string, CanvasTextAlign> = { middle: "center", end: "right" };
const KEY_DASHES: Record<string, number[]> = { dashed: [5, 3], dotted: [1.5, 2.5] };

/**
 * Copies the paths, rectangles, circles, lines and text of an SVG that is laid out on the page, in the light theme's
 * colours. `keys` are legend entries on the page: each has text, and may hold a `.key` whose top border is its line.
 */
export function chartPicture(
  chart: SVGSVGElement,
  { title, keys = [], legend = [], ...axes }: Captions & { title: string; keys?: Iterable<HTMLElement> },
): Picture {
  const parts = chart.querySelectorAll<SVGGraphicsElement>("path, rect, circle, line, text");
  const strokes = onPaper(chart, () => [...parts].map(painterOf));
  const entries = [...keys].map((key) => onPaper(key, () => legendEntryOf(key)));
  const paint = (context: CanvasRenderingContext2D) => {
    for (const stroke of strokes) {
      context.save();
      stroke(context);
      context.restore();
    }
  };
  const picture = { title, width: chart.clientWidth, height: chart.clientHeight, paint };
  return captioned(picture, { legend: [...entries, ...legend], ...axes });
}

export function onPaper<T>({ style }: HTMLElement | SVGElement, read: () => T): T {
  const colours = Object.entries(customProperties(paper));
  for (const [name, colour] of colours) style.setProperty(`--${name}`, colour);
  const result = read();
  for (const [name] of colours) style.removeProperty(`--${name}`);
  return result;
}

function legendEntryOf(entry: HTMLElement): LegendEntry {
  const key = entry.querySelector(".key");
  const line = key && getComputedStyle(key);
  const sample = line ? lineSample(line.borderTopColor, KEY_DASHES[line.borderTopStyle]) : undefined;
  return { text: entry.textContent.replace(/\s+/g, " ").trim(), sample };
}

function painterOf(part: SVGGraphicsElement): (context: CanvasRenderingContext2D) => void {
  const style = getComputedStyle(part);
  const { fill, stroke, opacity, fillOpacity, strokeOpacity } = style;
  const pen = {
    fillStyle: fill,
    strokeStyle: stroke,
    lineWidth: Number.parseFloat(style.strokeWidth),
    lineJoin: style.strokeLinejoin,
    lineCap: style.strokeLinecap,
    font: font(Number.parseFloat(style.fontSize), style.fontWeight),
    textAlign: ALIGNMENTS[style.textAnchor] ?? "left",
    textBaseline: style.dominantBaseline === "auto" ? "alphabetic" : "middle",
  };
  const dashes = style.strokeDasharray.match(/[\d.]+/g)?.map(Number) ?? [];
  const { a, b, c, d, e, f } = part.getCTM() ?? new DOMMatrix();
  const at = (name: string) => Number(part.getAttribute(name));
  const [shape, text, x, y] = [shapeOf(part, at), part.textContent.trim(), at("x"), at("y")];

  return (context) => {
    const layer = (colour: string, share: string, draw: () => void) => {
      context.globalAlpha = Number(opacity) * Number(share);
      if (colour !== "none") draw();
    };
    Object.assign(context, pen);
    context.transform(a, b, c, d, e, f);
    context.setLineDash(dashes);
    // A text's stroke is a halo behind it.
    if (!shape) layer(stroke, strokeOpacity, () => context.strokeText(text, x, y));
    layer(fill, fillOpacity, () => (shape ? context.fill(shape) : context.fillText(text, x, y)));
    if (shape) layer(stroke, strokeOpacity, () => context.stroke(shape));
  };
}

function shapeOf(part: Element, at: (name: string) => number): Shape | null {
  if (part.localName === "text") return null;
  if (part.localName === "rect") return rectangle(at("x"), at("y"), at("width"), at("height"));
  if (part.localName === "line") return new Shape(`M${at("x1")},${at("y1")}L${at("x2")},${at("y2")}`);
  if (part.localName === "path") return new Shape(part.getAttribute("d") ?? "");
  const r = at("r");
  return new Shape(`M${at("cx") - r},${at("cy")}a${r},${r} 0 1 0 ${2 * r},0a${r},${r} 0 1 0 ${-2 * r},0Z`);
}
