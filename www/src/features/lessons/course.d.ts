/** Made from www/lessons by scripts/lessons/course.js, which runs the experiments. */
declare module "virtual:course" {
  export const lessons: import("./types.js").Lesson[];
  export const gallery: import("./types.js").StartingPoint[];
}
