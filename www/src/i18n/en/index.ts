import { data } from "./data.js";
import { problems } from "./problems.js";
import { settings } from "./settings.js";
import { train } from "./train.js";
import { weightSpace } from "./weight-space.js";

export const en = { ...settings, ...train, ...weightSpace, ...problems, ...data };
