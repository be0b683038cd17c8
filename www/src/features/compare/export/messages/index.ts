import { compareFiles as en } from "./en.js";
import { compareFiles as pl } from "./pl.js";

export const messages = { en, pl };
