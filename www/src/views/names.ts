// What things are called on screen.

import { CLASS_SYMBOLS } from "../draw/points.js";
import type { FullExperiment } from "../engine/types.js";
import { isKey, type Translator } from "../i18n/translator.js";
import type { UnitPlace, WeightPlace } from "../state/display.js";
import { offeredFeatures } from "../state/edits.js";
import { type Setting, valueAt } from "../state/settings.js";
import type { Ui } from "./ui.js";

export function choiceName(t: Translator, value: unknown): string {
  const key = `choice.${value}`;
  return isKey(key) ? t.say(key) : String(value);
}

/** `x1*x2` as x₁x₂, or with the data's own column names. */
export function featureName(feature: string, names: readonly string[] = []): string {
  const subscript = (digits: string) => digits.replace(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉"[Number(digit)] as string);
  const formula = feature
    .replace("^2", "²")
    .replace("*", names.length > 0 ? "·" : "")
    .replace(/sin\((.*)\)/, "sin $1");
  return formula.replace(/x(\d+)/g, (_, digits) => names[Number(digits) - 1] ?? `x${subscript(digits)}`);
}

/** A setting's value as it is shown, and can be typed. */
export function valueText(t: Translator, { control }: Setting, value: unknown): string {
  if (control.kind === "number") {
    if (typeof value !== "number") return t.say(control.word ?? "word.off");
    return control.percent ? t.percent(value, 4) : t.typed(value);
  }
  if (!Array.isArray(value)) return choiceName(t, value);
  if (control.kind === "layers") return value.join(" ");
  return value.map((item) => (control.kind === "features" ? featureName(item) : choiceName(t, item))).join(", ");
}

/** Such as "Rate η 0.03". */
export function settingPhrase(t: Translator, setting: Setting, experiment: Partial<FullExperiment>): string {
  const value = valueText(t, setting, valueAt(experiment, setting.path));
  const speaksForItself = ["network.activation", "training.optimizer", "features"].includes(setting.path);
  return speaksForItself ? value : `${t.say(setting.path)} ${value || "–"}`;
}

export function layerName({ t, trial }: Ui, level: number): string {
  if (level === 0) return t.say("inputs");
  return level === trial.outline.widths.length - 1 ? t.say("output") : t.say("layerN", { layer: level });
}

export function unitName(ui: Ui, { level, unit }: UnitPlace): string {
  const { experiment, outline } = ui.trial;
  if (level === 0)
    return featureName(offeredFeatures(experiment, outline.inputs)[unit] ?? "", experiment.data.names.inputs);
  if (level < outline.widths.length - 1) return `${layerName(ui, level)}, ${ui.t.say("unitN", { unit: unit + 1 })}`;
  return outline.widths[level] === 1 ? ui.t.say("output") : ui.t.say("outputN", { unit: unit + 1 });
}

/** Such as "L1.2", where there is no room for "Layer 1, unit 2". */
export function shortUnitName(ui: Ui, place: UnitPlace): string {
  const isHidden = place.level < ui.trial.outline.widths.length - 1;
  return isHidden ? `${ui.t.say("layerShort", { layer: place.level })}.${place.unit + 1}` : unitName(ui, place);
}

export function senderName(ui: Ui, { layer, from }: WeightPlace): string {
  const { features, data } = ui.trial.experiment;
  if (from === null) return ui.t.say("bias");
  return layer === 0 ? featureName(features[from] ?? "", data.names.inputs) : ui.t.say("unitN", { unit: from + 1 });
}

export function classSymbol(index: number): string {
  return CLASS_SYMBOLS[index % CLASS_SYMBOLS.length] as string;
}

/** Its given name, else its target where there is one output, else its number. */
export function className({ t, trial: { experiment, outline } }: Ui, index: number): string {
  const target = outline.widths.at(-1) === 1 ? t.tick(outline.targetRange[index] ?? 0) : null;
  return experiment.data.names.classes[index] ?? target ?? t.say("classN", { number: index + 1 });
}
