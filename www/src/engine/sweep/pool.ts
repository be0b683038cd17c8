// Shares runs out among workers. This thread works whenever no worker does: in a sweep too short to be worth starting
// them, before the first has answered, where they are forbidden, and after the last has died. It also finishes a cohort
// that it is well into.

import { compiledCore } from "../core.js";
import { nextTask, SLICE_MILLISECONDS } from "../next-task.js";
import { cohortsOf } from "./cohorts.js";
import { type Parcel, unpacked } from "./parcel.js";
import { type Outcome, Runner, strikeOff, type Work } from "./runner.js";
import { startThread, type Thread } from "./threads.js";

/** A busy worker reports many times a second. One that the system kills says nothing at all. */
const SILENCE_MILLISECONDS = 15_000;

/** Starting workers takes about half of this. */
const WORTH_WORKERS_MILLISECONDS = 60;

/** A worker that is starting needs several turns of this thread. */
const HIRING_SLICE_MILLISECONDS = 1;

/** A cohort that got this far while workers started will soon end, and a worker would have to begin it again. */
const WORTH_FINISHING_SHARE = 0.1;

interface Hand {
  thread: Thread;
  /** The cohorts given to it, in order, less the runs that it has reported. */
  held: number[][];
  share: number;
  hasAnswered: boolean;
  watchdog?: ReturnType<typeof setTimeout>;
}

/** `onReport` is given finished runs, and the progress of unfinished ones as a number of runs. */
export async function runAll(
  work: Work,
  workers: number,
  onReport: (outcomes: Outcome[], underWay: number) => void,
  signal?: AbortSignal,
): Promise<void> {
  const runs = Array.from({ length: work.experiments.length * work.seeds.length }, (_, index) => index);
  let left = runs.length;
  const own = new Runner(work);
  const waiting: number[][] = [];
  const hands = new Set<Hand>();
  const arrivals: Outcome[][] = [];
  let wake = () => {};
  const onAbort = () => wake();

  /** Short runs go in growing batches, and one is kept in hand, so that a worker never waits for this thread. */
  const supply = (hand: Hand, justFinished: number) => {
    const wanted = waiting.length > 2 * hands.size ? 2 + 3 * justFinished : 1;
    const batch = waiting.splice(0, Math.min(wanted - hand.held.length, Math.ceil(waiting.length / (2 * hands.size))));
    hand.held.push(...batch);
    if (batch.length > 0) hand.thread.postMessage(batch);
    clearTimeout(hand.watchdog);
    if (hand.held.length > 0) hand.watchdog = setTimeout(() => dismiss(hand), SILENCE_MILLISECONDS);
  };
  const stop = (hand: Hand) => {
    clearTimeout(hand.watchdog);
    hand.thread.terminate();
  };
  const dismiss = (hand: Hand) => {
    if (!hands.delete(hand)) return;
    stop(hand);
    waiting.push(...hand.held);
    for (const other of hands) if (other.hasAnswered) supply(other, 0);
    wake();
  };
  const hire = () => {
    const onMessage = (parcel: Parcel) => {
      if (!hands.has(hand)) return;
      const { outcomes, share } = unpacked(parcel);
      waiting.push(...own.release(WORTH_FINISHING_SHARE));
      Object.assign(hand, { share, hasAnswered: true });
      arrivals.push(outcomes);
      supply(hand, outcomes.filter(({ index }) => strikeOff(hand.held, index)).length);
      wake();
    };
    const hand: Hand = { thread: startThread(onMessage, () => dismiss(hand)), held: [], share: 0, hasAnswered: false };
    hands.add(hand);
    hand.thread.postMessage({ module: compiledCore, work });
  };

  /** Deals the unfinished runs anew, and returns how many workers they can keep busy. */
  const dealForWorkers = () => {
    const { queue } = own;
    const underWay = String(queue[0]);
    const unfinished = queue
      .splice(0)
      .flat()
      .sort((a, b) => a - b);
    queue.push(...cohortsOf(unfinished, work.traits, workers));
    if (String(queue[0]) !== underWay) own.free();
    return Math.min(workers, queue.length);
  };

  own.queue.push(...cohortsOf(runs, work.traits, 1));
  signal?.addEventListener("abort", onAbort);
  try {
    const start = performance.now();
    for (let toHire = 0, mayHire = workers > 0; left > 0; ) {
      signal?.throwIfAborted();
      let underWay = 0;
      const answered = [...hands].filter((hand) => hand.hasAnswered).length;
      if (answered === 0) own.queue.push(...waiting.splice(0));
      if (toHire > 0) {
        // One to a task, since each is sent a copy of the data.
        toHire--;
        try {
          hire();
        } catch {
          toHire = 0;
        }
        await nextTask();
      } else if (own.queue.length === 0) {
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
      } else {
        const { outcomes, share } = own.advance(hands.size > answered ? HIRING_SLICE_MILLISECONDS : SLICE_MILLISECONDS);
        arrivals.push(outcomes);
        underWay = share;
        if (own.queue.length > 0) await nextTask();
      }
      const outcomes = arrivals.splice(0).flat();
      left -= outcomes.length;
      for (const hand of hands) underWay += hand.share;
      onReport(outcomes, underWay);
      const done = runs.length - left + underWay;
      if (mayHire && (performance.now() - start) * (runs.length - done) > WORTH_WORKERS_MILLISECONDS * done) {
        [toHire, mayHire] = [dealForWorkers(), false];
      }
    }
  } finally {
    signal?.removeEventListener("abort", onAbort);
    hands.forEach(stop);
    hands.clear();
    own.free();
  }
}
