// Replays a list of links so that none can hold up the others.

import type { Lab } from "./lab.js";
import { nextTask } from "./next-task.js";

/** How long one link of a list may take, unless the user says otherwise. */
export const USUAL_SECONDS = 20;

/** Long enough to judge how fast a replay goes. */
const TRIAL_SECONDS = 1;

/** The replay was given up for taking too long. */
export class OutOfTime extends Error {}

/** Opens as `lab.open` does, but may reject with `OutOfTime`. */
export type TimedOpen = Lab["open"];

/**
 * Calls `replay` for each item in turn, with an `open` that allows `seconds`. An item that looks like needing longer is
 * put off, and replayed again after the others. `report` is then told each item's one result.
 */
export async function replayList<Item, Result>(
  lab: Lab,
  items: readonly Item[],
  { seconds, signal }: { seconds: number; signal: AbortSignal },
  replay: (item: Item, open: TimedOpen) => Promise<Result>,
  report: (item: Item, result: Result) => void,
): Promise<void> {
  const queue = [...items];
  for (const [turn, item] of queue.entries()) {
    // A short replay never waits, and so would let no click or signal through.
    await nextTask();
    if (signal.aborted) return;
    const mayWait = turn < items.length && turn < queue.length - 1;
    let isPutOff = false;
    const open: TimedOpen = (source, options = {}) => {
      const began = performance.now();
      const onProgress = (share: number) => {
        options.onProgress?.(share);
        signal.throwIfAborted();
        const taken = (performance.now() - began) / 1000;
        if (share < 1 && taken > seconds) throw new OutOfTime();
        // Without a limit, the usual one still tells a long replay from a short one.
        isPutOff = mayWait && taken > TRIAL_SECONDS && taken > share * Math.min(seconds, USUAL_SECONDS) && share < 1;
        if (isPutOff) throw new OutOfTime();
      };
      return lab.open(source, { ...options, onProgress });
    };
    const result = await replay(item, open);
    if (signal.aborted) return;
    if (isPutOff) queue.push(item);
    else report(item, result);
  }
}
