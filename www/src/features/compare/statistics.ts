// The statistics that the table and the heat map show, and the names of groups. The command uses them too.

import type { SweepGroup } from "../../engine/sweep/types.js";
import { writeValue } from "../../formats/setting-value.js";
import type { Translator } from "../../i18n/translator.js";
import { valueText } from "../../state/setting-names.js";
import { type Path, type Setting, settingAt } from "../../state/settings.js";
import type { Comparison } from "./comparison.js";
import { messages } from "./messages/index.js";

type Results = Pick<Comparison, "sweep" | "groups">;

export interface Statistic {
  name: "solved" | "epochs" | "solvedEpochs" | "trainLoss" | "testLoss" | "trainAccuracy" | "testAccuracy";
  kind: "share" | "epochs" | "loss";
  of(group: SweepGroup): number | undefined;
}

const median = (name: Exclude<Statistic["name"], "solved">, kind: Statistic["kind"]): Statistic => ({
  name,
  kind,
  of: (group) => group[name]?.median,
});

const STATISTICS: Statistic[] = [
  { name: "solved", kind: "share", of: ({ epochs, solved, count }) => (epochs ? solved / count : undefined) },
  median("epochs", "epochs"),
  { name: "solvedEpochs", kind: "epochs", of: (group) => group.solvedEpochs?.mean },
  median("trainLoss", "loss"),
  median("testLoss", "loss"),
  median("trainAccuracy", "share"),
  median("testAccuracy", "share"),
];

/** Those that some group has. */
export function statisticsOf(groups: SweepGroup[]): Statistic[] {
  return STATISTICS.filter(({ of }) => groups.some((group) => of(group) !== undefined));
}

export function limitOf({ sweep }: Results, group: number): number {
  return sweep.work.experiments[group]?.stop?.epochs ?? 0;
}

/** Runs that were never solved would have needed more than `limit` epochs. */
export function statisticText(t: Translator, kind: Statistic["kind"], value: number | undefined, limit = 0): string {
  if (value === undefined) return "–";
  if (kind === "share") return t.percent(value);
  if (kind === "loss") return value < Infinity ? t.measured(value) : "∞";
  return value < Infinity ? t.exact(Math.round(value)) : `>${t.exact(limit)}`;
}

export function valueName(t: Translator, setting: Setting, value: unknown): string {
  return setting.control.kind === "layers" ? writeValue(value) : valueText(t, setting, value);
}

/** The group's value of each varied setting. */
export function valueNames(t: Translator, { sweep }: Results, group: number): string[] {
  return Object.entries(sweep.groups[group] ?? {}).map(([path, value]) =>
    valueName(t, settingAt(path) as Setting, value),
  );
}

type Column = [heading: string, cell: (group: SweepGroup, limit: number) => string];

/** The headings, then a row for each of `shown`, as text. Each begins with the varied settings. */
export function summaryRows(shared: Translator, results: Results, shown = [...results.groups.keys()]): string[][] {
  const t = shared.including(messages);
  const { groups } = results;
  const hasTolerance = groups.some(({ epochs }) => epochs);
  const count = (name: "count" | "solved" | "unsolved" | "diverged"): Column => [
    t.say(`compare.${name}`),
    (group) => t.exact(group[name]),
  ];
  const middleHalf: Column = [
    t.say("compare.middleHalf"),
    ({ epochs }, limit) =>
      [...new Set([epochs?.lower, epochs?.upper].map((end) => statisticText(t, "epochs", end, limit)))].join(" – "),
  ];
  const columns = [
    ...(hasTolerance ? [count("solved"), count("unsolved")] : [count("count")]),
    count("diverged"),
    ...statisticsOf(groups).flatMap(({ name, kind, of }): Column[] => {
      const column: Column = [t.say(`compare.${name}`), (group, limit) => statisticText(t, kind, of(group), limit)];
      return name === "solved" ? [] : name === "epochs" ? [column, middleHalf] : [column];
    }),
  ];
  return [
    [
      ...Object.keys(groups[0]?.settings ?? {}).map((path) => t.say(path as Path)),
      ...columns.map(([heading]) => heading),
    ],
    ...shown.map((group) => [
      ...valueNames(t, results, group),
      ...columns.map(([, cell]) => cell(groups[group] as SweepGroup, limitOf(results, group))),
    ]),
  ];
}
