// A setting's values as text: a list such as "0 0.5 0.9", or a range such as "0.1..0.9:5" or "0.001..1:4log".

import { refusal } from "../engine/refusals.js";
import { writeValue } from "../formats/setting-value.js";
import { parseNumber } from "../i18n/parse-number.js";
import type { Setting } from "./settings.js";

const USUAL_STEPS = 5;

/**
 * Reads what a person typed, where a comma may be a decimal mark. `word` is the language's own "all" or "off".
 * Throws a refusal. Whether the values are in range is for the engine to say.
 */
export function typedValues(setting: Setting, text: string, most: number, word = ""): unknown[] {
  const { control } = setting;
  const isWhole = control.kind !== "number" || control.whole;
  const isOneNumber = isWhole ? /^[1-9]\d{0,2}(,0\d\d)+$/ : /^[^,.]*,[^,.]+$|^[^,]+(,\d+)?\.\.[^,]+(,\d.*)?$/;
  const items = text
    .replace(/\s*(\.{2,}|…)\s*/g, "..")
    .replace(/\s*:\s*/g, ":")
    .replace(/\s+(?=log\b|%)/gi, "")
    .split(/,?[\s;]+/)
    .flatMap((item) => (isOneNumber.test(item) ? item : item.split(",")));
  return valuesOf(setting, items, most, word);
}

/** Reads a link's or the command's list, where a comma always separates. */
export function writtenValues(setting: Setting, text: string, most: number): unknown[] {
  return valuesOf(setting, text.split(/[\s,]+/), most, "");
}

function valuesOf(setting: Setting, items: string[], most: number, word: string): unknown[] {
  const { path } = setting;
  const values = items.filter(Boolean).flatMap((item) => itemValues(setting, item, most, word));
  const distinct = [...new Map(values.map((value) => [writeValue(value), value])).values()];
  if (distinct.length === 0) throw refusal("empty", path, `${path} needs at least one value`);
  checkCount(path, distinct.length, most);
  return distinct;
}

function checkCount(path: string, count: number, max: number): void {
  if (count > max) throw refusal("limit", path, `${path} is past the limit of ${max} values`, { of: "values", max });
}

function itemValues({ path, control }: Setting, item: string, most: number, word: string): unknown[] {
  const whole = control.kind === "number" && control.whole;
  const number = (text: string) => {
    const value = parseNumber(text.replace(/%$/, ""), whole);
    if (Number.isNaN(value)) throw refusal("notNumber", path, `"${item}" is not a number`, { text: item });
    return text.endsWith("%") ? Number((value / 100).toPrecision(12)) : value;
  };
  if (control.kind === "layers") return [item === "0" ? [] : item.split(/[-–]/).map(number)];
  if (control.kind === "features") return [item.split("+")];
  if (control.kind !== "number") return [item === "true" || (item !== "false" && item)];
  if (control.word && [word, "off", control.word.slice("word.".length)].includes(item.toLowerCase())) {
    return [control.word === "word.all" ? "all" : null];
  }
  const [, first, last = "", steps = USUAL_STEPS, log] = /^(.+)\.\.([^:]+?)(?::(\d+))?:?(log)?$/i.exec(item) ?? [];
  if (!first) return [number(item)];

  const [from, to, count] = [number(first), number(last), Math.max(Number(steps), 2)];
  checkCount(path, count, most);
  if (log && !(from > 0 && to > 0)) throw refusal("logRange", path, "a logarithmic range must lie above 0");
  return Array.from({ length: count }, (_, step) => {
    const share = step / (count - 1);
    const value = log ? from * (to / from) ** share : from + (to - from) * share;
    // Rounding also hides the last bits of a power, in which platforms differ.
    const rounded = whole ? Math.round(value) : Number(log ? value.toPrecision(3) : value.toFixed(10));
    return step === 0 ? from : step === count - 1 ? to : rounded;
  });
}
