import { step as en } from "./en.js";
import { step as pl } from "./pl.js";

export const messages = { en, pl };
export type StepKey = keyof typeof en;
