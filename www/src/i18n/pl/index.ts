import { problems } from "./problems.js";
import { settings } from "./settings.js";
import { train } from "./train.js";

export const pl = { ...settings, ...train, ...problems };
