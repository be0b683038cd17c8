import { parseNumber } from "../../i18n/parse-number.js";
import type { Ui } from "../ui.js";

/** Passes on the number that was typed, or refuses the text. */
export function withTypedNumber(
  ui: Ui,
  source: string,
  text: string,
  whole: boolean,
  use: (value: number) => void,
): void {
  const value = parseNumber(text, whole);
  if (Number.isNaN(value)) ui.session.refuse(source, { code: "notNumber", field: source, values: { text } });
  else use(value);
}
