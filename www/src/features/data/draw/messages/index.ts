import type { Ui } from "../../../../ui/ui.js";
import { draw as en } from "./en.js";
import { draw as pl } from "./pl.js";

export const sayer = ({ t }: Ui) => t.including({ en, pl }).say;
