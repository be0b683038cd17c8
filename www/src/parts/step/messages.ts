import { stepTools as en } from "../../i18n/en/step-tools.js";
import { stepTools as pl } from "../../i18n/pl/step-tools.js";

export const messages = { en, pl };
