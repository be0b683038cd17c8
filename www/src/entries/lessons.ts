// `backprop-lab/lessons`.

import * as course from "virtual:course";
import type { Lesson, StartingPoint } from "../lessons/types.js";

export { type Condition, checkGoal, type Verdict } from "../lessons/goal.js";
export type * from "../lessons/types.js";

export const lessons: readonly Lesson[] = course.lessons;
export const gallery: readonly StartingPoint[] = course.gallery;
