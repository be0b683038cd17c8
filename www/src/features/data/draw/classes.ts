// Classes as rows of targets.

import type { Outline } from "../../../generated/types.js";
import type { Row } from "../../../state/display.js";

export const MOST_CLASSES = 8;

export function classOf({ targetRange: { low, high } }: Outline, { targets }: Row): number {
  return targets.length > 1 ? targets.indexOf(Math.max(...targets)) : +((targets[0] as number) > (low + high) / 2);
}

/** As the class's patterns have them, since the outline's range is only as exact as 32 bits. */
export function targetsOf(outline: Outline, rows: readonly Row[], index: number): readonly number[] {
  const [first] = rows;
  const member = rows.find((row) => classOf(outline, row) === index);
  if (member || !first || first.targets.length === 1)
    return member?.targets ?? [outline.targetRange[index === 0 ? "low" : "high"]];
  const [low, high] = [Math.min(...first.targets), Math.max(...first.targets)];
  return first.targets.map((_, column) => (column === index ? high : low));
}

export function withAnotherClass(outline: Outline, rows: readonly Row[]): Row[] {
  return rows.map((row) => ({
    ...row,
    targets: Array.from({ length: outline.classes + 1 }, (_, column) => +(column === classOf(outline, row))),
  }));
}
