// Shares runs out among workers. This thread works whenever no worker does: in a sweep too short to be worth starting
// them, before the first has answered, where they are forbidden, and after the last has died. It also finishes a cohort
// that it is well into.

import { compiledCore } from "../core.js";
import { nextTask, SLICE_MILLISECONDS } from "../next-task.js";
import { cohortsOf } from "./cohorts.js";
import { type PackedReport, unpacked } from "./packed-report.js";
import { type Outcome, Runner, removeRun, type Work } from "./runner.js";
import { startThread, type Thread } from "./threads.js";

/** A busy worker reports many times a second. One that the system kills says nothing at all. */
const SILENCE_MILLISECONDS = 15_000;

/** Starting workers takes about half of this. */
const WORTH_WORKERS_MILLISECONDS = 60;

/** A worker that is starting needs several turns of this thread. */
const SPAWNING_SLICE_MILLISECONDS = 1;

/** A cohort that got this far while workers started will soon end, and a worker would have to begin it again. */
const WORTH_FINISHING_SHARE = 0.1;

interface PoolWorker {
  thread: Thread;
  /** The cohorts given to it, in order, less the runs that it has reported. */
  queue: number[][];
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
  const pool = new Set<PoolWorker>();
  const arrivals: Outcome[][] = [];
  let wake = () => {};
  const onAbort = () => wake();

  /** Short runs go in growing batches, and one is kept in reserve, so that a worker never waits for this thread. */
  const supply = (worker: PoolWorker, justFinished: number) => {
    const wanted = waiting.length > 2 * pool.size ? 2 + 3 * justFinished : 1;
    const batch = waiting.splice(
      0,
      Math.min(wanted - worker.queue.length, Math.ceil(waiting.length / (2 * pool.size))),
    );
    worker.queue.push(...batch);
    if (batch.length > 0) worker.thread.postMessage(batch);
    clearTimeout(worker.watchdog);
    if (worker.queue.length > 0) worker.watchdog = setTimeout(() => remove(worker), SILENCE_MILLISECONDS);
  };
  const stop = (worker: PoolWorker) => {
    clearTimeout(worker.watchdog);
    worker.thread.terminate();
  };
  const remove = (worker: PoolWorker) => {
    if (!pool.delete(worker)) return;
    stop(worker);
    waiting.push(...worker.queue);
    for (const other of pool) if (other.hasAnswered) supply(other, 0);
    wake();
  };
  const spawn = () => {
    const onMessage = (report: PackedReport) => {
      if (!pool.has(worker)) return;
      const { outcomes, share } = unpacked(report);
      waiting.push(...own.release(WORTH_FINISHING_SHARE));
      Object.assign(worker, { share, hasAnswered: true });
      arrivals.push(outcomes);
      supply(worker, outcomes.filter(({ index }) => removeRun(worker.queue, index)).length);
      wake();
    };
    const worker: PoolWorker = {
      thread: startThread(onMessage, () => remove(worker)),
      queue: [],
      share: 0,
      hasAnswered: false,
    };
    pool.add(worker);
    worker.thread.postMessage({ module: compiledCore, work });
  };

  /** Groups the unfinished runs into cohorts anew, and returns how many workers they can keep busy. */
  const regroupForWorkers = () => {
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
    for (let toSpawn = 0, maySpawn = workers > 0; left > 0; ) {
      signal?.throwIfAborted();
      let underWay = 0;
      const answered = [...pool].filter((worker) => worker.hasAnswered).length;
      if (answered === 0) own.queue.push(...waiting.splice(0));
      if (toSpawn > 0) {
        // One to a task, since each is sent a copy of the data.
        toSpawn--;
        try {
          spawn();
        } catch {
          toSpawn = 0;
        }
        await nextTask();
      } else if (own.queue.length === 0) {
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
      } else {
        const { outcomes, share } = own.advance(
          pool.size > answered ? SPAWNING_SLICE_MILLISECONDS : SLICE_MILLISECONDS,
        );
        arrivals.push(outcomes);
        underWay = share;
        if (own.queue.length > 0) await nextTask();
      }
      const outcomes = arrivals.splice(0).flat();
      left -= outcomes.length;
      for (const worker of pool) underWay += worker.share;
      onReport(outcomes, underWay);
      const done = runs.length - left + underWay;
      if (maySpawn && (performance.now() - start) * (runs.length - done) > WORTH_WORKERS_MILLISECONDS * done) {
        [toSpawn, maySpawn] = [regroupForWorkers(), false];
      }
    }
  } finally {
    signal?.removeEventListener("abort", onAbort);
    pool.forEach(stop);
    pool.clear();
    own.free();
  }
}
