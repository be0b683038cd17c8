import { tableNotes, tableProblems } from "../../formats/table/problems.js";
import { importing } from "../../i18n/en/import.js";
import { importing as pl } from "../../i18n/pl/import.js";
import type { Translator } from "../../i18n/translator.js";

const en = { ...importing, ...tableProblems, ...tableNotes };

export const wordsFor = (t: Translator) => t.speaking({ en, pl });
export type Say = ReturnType<typeof wordsFor>;
