// The sizes of a network's layers as they are typed, such as "2-2-2".

import { limits } from "../../../generated/types.js";

/** More would make the boxes of text slow, and nobody types so many. */
export const MOST_PARAMETERS = 10_000;

export interface SizesProblem {
  code: "unreadable" | "tooFew" | "zero" | "inputs" | "outputs" | "units" | "hiddenLayers" | "parameters";
  max?: number;
}

/** The inputs, then the units of each layer. */
export function readSizes(text: string, hasBiases: boolean): number[] | SizesProblem {
  const list = text.trim().replace(/^[[(](.*)[\])]$/, "$1");
  const words = list.trim().split(/\s*(?:->|[-–—−→x×,;:])\s*|\s+/);
  if (!words.every((word) => /^\d+$/.test(word))) return { code: "unreadable" };
  if (words.length < 2) return { code: "tooFew" };
  const widths = words.map(Number);
  if (widths.includes(0)) return { code: "zero" };
  const hidden = widths.slice(1, -1);
  const amounts = {
    inputs: widths[0] as number,
    outputs: widths.at(-1) as number,
    hiddenLayers: hidden.length,
    units: hidden.reduce((most, units) => Math.max(most, units), 0),
  };
  for (const code of Object.keys(amounts) as (keyof typeof amounts)[]) {
    if (amounts[code] > limits[code]) return { code, max: limits[code] };
  }
  const parameters = layersOf(widths).reduce((sum, { rows, columns }) => sum + rows * (columns + Number(hasBiases)), 0);
  return parameters > MOST_PARAMETERS ? { code: "parameters", max: MOST_PARAMETERS } : widths;
}

/** The size of each layer's matrix of weights. */
export function layersOf(widths: readonly number[]): { rows: number; columns: number }[] {
  return widths.slice(1).map((rows, layer) => ({ rows, columns: widths[layer] as number }));
}
