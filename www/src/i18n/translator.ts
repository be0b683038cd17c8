import { en } from "./en/index.js";
import { pl } from "./pl/index.js";
import type { Text, Translation } from "./text.js";

const messages = { en, pl } satisfies Record<string, Translation<typeof en>>;

export type Language = keyof typeof messages;
export type Key = keyof typeof en;
type Values = Record<string, string | number>;
export const languages = Object.keys(messages) as Language[];

export function isKey(key: string): key is Key {
  return Object.hasOwn(en, key);
}

/** The first of some language tags that we speak. */
export function pickLanguage(tags: readonly (string | null | undefined)[]): Language {
  const spoken = tags.map((tag) => languages.find((language) => language === tag?.toLowerCase().split("-")[0]));
  return spoken.find(Boolean) ?? "en";
}

/** A feature's own messages, in every language. */
export type Messages<English> = { en: English } & Record<Language, Translation<English>>;

/** Words and numbers in one language. `Own` are the keys of a feature's messages, if it has been given any. */
export class Translator<Own extends PropertyKey = never> {
  readonly #texts: Record<PropertyKey, Text>;
  readonly #extended = new WeakMap<object, unknown>();
  readonly #plurals: Intl.PluralRules;
  // Making a formatter costs as much as using it a hundred times.
  readonly #formats = new Map<string, Intl.NumberFormat>();

  constructor(
    readonly language: Language,
    texts: Record<PropertyKey, Text> = messages[language],
  ) {
    this.#texts = texts;
    this.#plurals = new Intl.PluralRules(language);
  }

  /** Numbers among `values` are written in full. */
  readonly say = (key: Key | Own, values: Values = {}): string => this.#fill(this.#texts[key] as Text, values);

  /** One that knows a feature's messages too. It is the same object each time, so that views can compare it. */
  including<English>(own: Messages<English>): Translator<Own | keyof English> {
    if (!this.#extended.has(own))
      this.#extended.set(own, new Translator(this.language, { ...this.#texts, ...own[this.language] }));
    return this.#extended.get(own) as Translator<Own | keyof English>;
  }

  #fill(text: Text, values: Values): string {
    const form =
      typeof text === "string" ? text : (text[this.#plurals.select(Number(values.count)) as "few"] ?? text.other);
    return form.replace(/\{(\w+)\}/g, (_, name) => {
      const value = values[name] ?? "";
      return typeof value === "number" ? this.exact(value) : value;
    });
  }

  /** Between items that may hold numbers, and so decimal commas. */
  get listSeparator(): string {
    return this.typed(0.5).includes(",") ? "; " : ", ";
  }

  /** A count or a setting, with every digit that it has. */
  exact(value: number): string {
    return this.#format(value, "exact", { maximumSignificantDigits: 15 });
  }

  /** As `exact`, for a text box. */
  typed(value: number): string {
    return this.#format(value, "typed", { maximumSignificantDigits: 15, useGrouping: false });
  }

  /** A measurement, to a steady number of significant digits. */
  measured(value: number, digits = 3): string {
    if (!Number.isFinite(value)) return this.say("tooLarge");
    return this.#rounded(value, value === 0 ? 1 : digits, digits, 1e-4);
  }

  /** As short as it can be, for an axis. */
  tick(value: number): string {
    if (Math.abs(value) >= 1e4 && Math.abs(value) < 1e9) {
      return this.#format(value, "compact", { notation: "compact", maximumSignificantDigits: 4 });
    }
    return this.#rounded(value, 1, 5, 1e-3);
  }

  fixed(value: number, decimals: number): string {
    if (!(Math.abs(value) < 1e5)) return this.measured(value, 2);
    const options = { minimumFractionDigits: decimals, maximumFractionDigits: decimals, useGrouping: false };
    return this.#format(Math.abs(value) < 0.5 * 10 ** -decimals ? 0 : value, `fixed${decimals}`, options);
  }

  percent(share: number, decimals = 1): string {
    return this.#format(share, `percent${decimals}`, { style: "percent", maximumFractionDigits: decimals });
  }

  #rounded(value: number, fewest: number, most: number, smallest: number): string {
    const size = Math.abs(value);
    const notation = size >= 1e6 || (size > 0 && size < smallest) ? "scientific" : "standard";
    const options = { minimumSignificantDigits: fewest, maximumSignificantDigits: most, notation } as const;
    return this.#format(value, `${notation}${fewest}-${most}`, options).replace("E", "e");
  }

  #format(value: number, name: string, options: Intl.NumberFormatOptions): string {
    const format = this.#formats.get(name) ?? new Intl.NumberFormat(this.language, options);
    this.#formats.set(name, format);
    return format.format(value + 0).replaceAll("-", "−");
  }
}
