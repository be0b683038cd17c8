import { compareFiles as en } from "../../i18n/en/compare-files.js";
import { compareFiles as pl } from "../../i18n/pl/compare-files.js";

export const messages = { en, pl };
