import type { Extras } from "../engine/types.js";
import type { WeightPlace } from "../generated/types.js";
import { planFromExtras, planToExtras, usualPlan } from "./comparison-plan.js";
import type { Trial } from "./trial.js";
import { readWalk, writeWalk } from "./walk-options.js";

/** Left, right, bottom and top. */
export type Bounds = readonly [number, number, number, number];
export type Point = readonly [number, number];

/** A unit of a level, where level 0 lists every feature on offer, in use or not. */
export interface UnitPlace {
  level: number;
  unit: number;
}

export type { WeightPlace };

export const MEASURES = ["error", "accuracy", "gradients", "histogram", "confusion"] as const;
export type Measure = (typeof MEASURES)[number];

const defaults = {
  tab: "train",
  picture: "boundary" as "boundary" | "warp" | "weightSpace",
  /** Of weight space: "path", or layer, to and from for each of two weights. */
  axes: "",
  /** The page of the Lessons tab. */
  lesson: "",
  measure: "error" as Measure,
  showTest: true,
  showWrong: true,
  hardColours: false,
  logError: true,
  logEpochs: false,
  /** Null fits the data. */
  zoom: null as Bounds | null,
  /** The inputs across and up, and the target, that the plot is asked to show. */
  slice: [0, 1, 0] as readonly number[],
  probe: null as Point | null,
  /** The unit that the big plot shows in place of the answer. */
  spotlight: null as UnitPlace | null,
  editing: null as WeightPlace | null,
  tool: null,
  walk: readWalk({}),
  /** The setting whose explanation is open. */
  help: "",
  comparison: usualPlan,
  /** Controls that a link has hidden. */
  hidden: [] as readonly string[],
};

/** Whatever has taken over the big plot. */
export interface Tool {
  /** Whether the data of a new trial is the tool's own work. */
  owns(trial: Trial): boolean;
}

type DisplayState<T> = Omit<typeof defaults, "tool"> & { tool: T | null };

const FLAGS = {
  test: "showTest",
  wrong: "showWrong",
  hard: "hardColours",
  logY: "logError",
  logX: "logEpochs",
} as const;

/** How a run is being looked at. None of it affects the run. */
export class Display<T extends Tool> {
  /** Replaced, never altered, so that a view can tell whether anything has changed. */
  now: Readonly<DisplayState<T>> = defaults;
  #last: { network: string; data: string } | null = null;

  constructor(readonly onChange: () => void) {}

  set(changes: Partial<DisplayState<T>>): void {
    this.now = { ...this.now, ...changes };
    this.onChange();
  }

  /** Lets go of the units that a new run may lack, and of the view of other data. */
  followNewRun(trial: Trial): void {
    const { outline, experiment } = trial;
    const network = String([outline.widths, experiment.network.bias]);
    const data = JSON.stringify([experiment.data.shape ?? outline.extent, outline.inputs]);
    const last = this.#last ?? { network, data };
    if (network !== last.network) this.set({ spotlight: null, editing: null });
    // A drawing keeps its frame when it needs a new run.
    if (data !== last.data && !this.now.tool?.owns(trial)) this.set({ zoom: null, probe: null, spotlight: null });
    this.#last = { network, data };
  }

  /** What a link should carry. */
  toExtras(changes?: Partial<DisplayState<T>>): Extras {
    const now = { ...this.now, ...changes };
    const extras = planToExtras(now.comparison);
    for (const [key, flag] of Object.entries(FLAGS)) {
      if (now[flag] !== defaults[flag]) extras[key] = now[flag] ? "1" : "0";
    }
    for (const key of ["tab", "picture", "measure", "axes", "lesson"] as const) {
      if (now[key] !== defaults[key]) extras[key] = now[key];
    }
    if (now.zoom) extras.zoom = writeBounds(now.zoom);
    if (String(now.slice) !== String(defaults.slice)) extras.slice = now.slice.join();
    if (now.hidden.length > 0) extras.hide = now.hidden.join();
    return now.tab === "step" ? { ...extras, ...writeWalk(now.walk) } : extras;
  }

  readExtras(extras: Extras): void {
    const next = { ...defaults, hidden: extras.hide?.split(",") ?? [], tab: extras.tab ?? defaults.tab };
    for (const [key, flag] of Object.entries(FLAGS)) {
      if (key in extras) next[flag] = extras[key] === "1";
    }
    if (extras.picture === "warp" || extras.picture === "weightSpace") next.picture = extras.picture;
    next.lesson = extras.lesson ?? "";
    next.axes = extras.axes ?? "";
    next.comparison = planFromExtras(extras);
    next.measure = MEASURES.find((measure) => measure === extras.measure) ?? next.measure;
    const [left = 0, right = 0, bottom = 0, top = 0] = extras.zoom?.split(",").map(Number) ?? [];
    if ([right - left, top - bottom].every((span) => span > 0 && span < Infinity))
      next.zoom = [left, right, bottom, top];
    if (/^\d+,\d+,\d+$/.test(extras.slice ?? "")) next.slice = String(extras.slice).split(",").map(Number);
    next.walk = readWalk(extras);
    this.#last = null;
    this.set(next);
  }
}

/** Six digits, and more where the edges lie so far from zero that they share most of those. */
function writeBounds([left, right, bottom, top]: Bounds): string {
  const pair = (low: number, high: number) => {
    const shared = Math.floor(Math.log10(Math.max(-low, high) / (high - low)));
    return [low, high].map((edge) => Number(edge.toPrecision(Math.min(Math.max(4 + shared, 6), 17) || 6)));
  };
  return [...pair(left, right), ...pair(bottom, top)].join();
}
