// A drawing on white paper, and the files that it becomes.

import { palettes } from "../../draw/palette.js";
import { cleared } from "../../draw/surface.js";
import { SvgContext } from "./svg-context.js";

export interface Picture {
  title: string;
  width: number;
  height: number;
  paint(context: CanvasRenderingContext2D): void;
}

/** Pictures are for paper, whatever the theme. */
export const paper = palettes.light;

/** A PNG has this many pixels for each of the picture's, within what a phone's canvas can hold. */
const [PNG_RATIO, MOST_PIXELS] = [4, 16e6];

/** In a family that other programs know, so that text takes the room that was measured for it. */
export function font(size: number, weight: number | string = 400): string {
  return `${weight} ${size}px Helvetica, Arial, sans-serif`;
}

export function svgFile(picture: Picture): Blob {
  const context = new SvgContext(picture.width, picture.height, picture.title);
  paintOnPaper(picture, context as unknown as CanvasRenderingContext2D);
  return new Blob([String(context)], { type: "image/svg+xml" });
}

export function pngFile(picture: Picture): Promise<Blob> {
  const { width, height } = picture;
  const canvas = document.createElement("canvas");
  paintOnPaper(picture, cleared(canvas, width, height, Math.min(PNG_RATIO, Math.sqrt(MOST_PIXELS / width / height))));
  return new Promise((resolve, reject) =>
    canvas.toBlob((file) => (file ? resolve(file) : reject(new Error("The browser could not make the PNG")))),
  );
}

function paintOnPaper({ width, height, paint }: Picture, context: CanvasRenderingContext2D): void {
  context.fillStyle = paper.panel;
  context.fillRect(0, 0, width, height);
  paint(context);
}
