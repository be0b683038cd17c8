import type { Translator } from "../../i18n/translator.js";
import type { Ui } from "../../ui/ui.js";
import type { CompareKey } from "./messages/index.js";

/** What every piece of Compare is given. */
export interface CompareUi extends Ui {
  readonly t: Translator<CompareKey>;
}
