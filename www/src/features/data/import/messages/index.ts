import { tableNotes, tableProblems } from "../../../../formats/table/problems.js";
import type { Translator } from "../../../../i18n/translator.js";
import { importing } from "./en.js";
import { importing as importingPl } from "./pl.js";
import { reading } from "./reading-pl.js";

const pl = { ...importingPl, ...reading };
const en = { ...importing, ...tableProblems, ...tableNotes };

export const wordsFor = (t: Translator) => t.including({ en, pl }).say;
export type Say = ReturnType<typeof wordsFor>;
