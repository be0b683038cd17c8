import { compare as en } from "./en.js";
import { compare as pl } from "./pl.js";

export const messages = { en, pl };
export type CompareKey = keyof typeof en;
