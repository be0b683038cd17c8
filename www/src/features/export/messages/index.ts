import { exporting as en } from "./en.js";
import { exporting as pl } from "./pl.js";

export const messages = { en, pl };
