// The built-in tables. Their credits are among the messages, and in docs/data.md.

import iris from "./samples/iris.csv?raw";
import penguins from "./samples/penguins.csv?raw";

/** `slice` is a pair of inputs that shows the classes apart. */
export const samples = {
  penguins: { text: penguins, slice: [0, 2, 0] },
  iris: { text: iris, slice: [2, 3, 0] },
};

export type Sample = keyof typeof samples;
