// The built-in tables. Their credits are among the messages, and in docs/data.md.

import iris from "./samples/iris.csv?raw";
import penguins from "./samples/penguins.csv?raw";

/**
 * `inputs` are the measurements: a penguin's island would half give its species away, and cannot be drawn on a slice.
 * `slice` is a pair of them that shows the classes apart.
 */
export const samples = {
  penguins: { text: penguins, inputs: [2, 3, 4, 5], slice: [0, 2, 0] },
  iris: { text: iris, inputs: [0, 1, 2, 3], slice: [2, 3, 0] },
};

export type Sample = keyof typeof samples;
