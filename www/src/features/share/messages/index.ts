import { share as en } from "./en.js";
import { share as pl } from "./pl.js";

export const messages = { en, pl };
