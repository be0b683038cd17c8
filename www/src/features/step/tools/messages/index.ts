import { messages as step } from "../../messages/index.js";
import { stepTools as en } from "./en.js";
import { stepTools as pl } from "./pl.js";

export const messages = { en: { ...step.en, ...en }, pl: { ...step.pl, ...pl } };
