import { draw as en } from "../../i18n/en/draw.js";
import { draw as pl } from "../../i18n/pl/draw.js";
import type { Ui } from "../../views/ui.js";

export const sayer = ({ t }: Ui) => t.speaking({ en, pl });
