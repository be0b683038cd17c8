import { tableNotes, tableProblems } from "../../../../formats/table/problems.js";
import type { Translator } from "../../../../i18n/translator.js";
import { importing } from "./en.js";
import { importing as pl } from "./pl.js";

const en = { ...importing, ...tableProblems, ...tableNotes };

export const wordsFor = (t: Translator) => t.including({ en, pl }).say;
export type Say = ReturnType<typeof wordsFor>;
