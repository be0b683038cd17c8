import { messages as compare } from "../../../compare/messages/index.js";
import { open as en } from "./en.js";
import { open as pl } from "./pl.js";

export const messages = { en: { ...compare.en, ...en }, pl: { ...compare.pl, ...pl } };
