import { expect, test } from "vitest";
import { load } from "../../lib/index.js";
import { choices } from "../../www/src/generated/types.ts";
import { en } from "../../www/src/i18n/en/index.ts";
import { parseNumber } from "../../www/src/i18n/parse-number.ts";
import { pickLanguage, Translator } from "../../www/src/i18n/translator.ts";
import { settings } from "../../www/src/state/settings.ts";

const placeholders = (text) => [...new Set(JSON.stringify(text).match(/\{\w+\}/g))].sort();

test("both languages fill in the same values, in the features too", () => {
  const files = import.meta.glob(["../../www/src/i18n/(en|pl)/*.ts", "../../www/src/**/messages/(en|pl).ts"], {
    eager: true,
  });
  const pairs = Object.keys(files).filter((path) => /\/en[/.]/.test(path));
  expect(pairs.length).toBeGreaterThan(10);
  for (const path of pairs) {
    const [[english], [polish]] = [path, path.replace(/\/en(?=[/.])/, "/pl")].map((one) => Object.values(files[one]));
    for (const key in english) expect(placeholders(polish[key]), key).toEqual(placeholders(english[key]));
  }
});

test("every setting of an experiment has a control, and every choice a name", async () => {
  const paths = (value, prefix) =>
    value?.constructor === Object
      ? Object.entries(value).flatMap(([key, inner]) => paths(inner, prefix ? `${prefix}.${key}` : key))
      : [prefix];
  const isTable = (path) => /inputs|targets|names|Rows|weights|biases/.test(path);
  const all = paths((await load()).start().experiment(), "").filter((path) => !isTable(path));
  expect(settings.map(({ path }) => path).sort()).toEqual(all.sort());
  expect(
    Object.values(choices)
      .flat()
      .filter((word) => !en[`choice.${word}`]),
  ).toEqual([]);
});

test("Polish has three plural forms and a decimal comma", () => {
  const t = new Translator(pickLanguage(["de", "PL-pl", "en"]));
  expect([1, 3, 5, 12, 22].map((count) => t.say("weights", { count }))).toEqual([
    "1 waga",
    "3 wagi",
    "5 wag",
    "12 wag",
    "22 wagi",
  ]);
  expect([-0.25, 1.5e-7, Infinity, Number.NaN].map((value) => t.measured(value))).toEqual([
    "−0,250",
    "1,50e−7",
    "za duży",
    "za duży",
  ]);
});

test("numbers are read as people type them", () => {
  expect(["0,25", " .5 ", "−3", "1e-3", "1,000", "12 000,5"].map((text) => parseNumber(text))).toEqual([
    0.25, 0.5, -3, 0.001, 1, 12000.5,
  ]);
  expect(["1,000", "10.000", "1 000"].map((text) => parseNumber(text, true))).toEqual([1000, 10000, 1000]);
  expect(["", "1,2,3", "0x10", "4 2", "Infinity"].map((text) => parseNumber(text))).toEqual(Array(5).fill(Number.NaN));
});
