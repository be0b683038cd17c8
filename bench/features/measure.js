import { featuresOf } from "./features.js";
import { nextFrame, User } from "./user.js";

/** @typedef {Record<string, { time: number, pause: number }>} Timings */

/** For each workload and feature, the time that it takes and the longest that the page is held meanwhile.
 * @param {import("./features.js").Workload[]} workloads @returns {Promise<Timings[]>} */
export async function measure(workloads) {
  const results = [];
  for (const workload of workloads) {
    const user = new User();
    /** @type {Timings} */
    const timings = {};
    for await (const [name, use] of featuresOf(user, workload)) timings[name] = await timed(name, use);
    user.leave();
    results.push(timings);
  }
  return results;
}

/** Only Chromium reports long tasks, so they are found as gaps between a timer's ticks.
 * @param {string} name @param {() => Promise<unknown>} use */
async function timed(name, use) {
  await nextFrame();
  const start = performance.now();
  let [last, pause] = [start, 0];
  const tick = () => {
    const now = performance.now();
    [last, pause] = [now, Math.max(pause, now - last)];
  };
  const timer = setInterval(tick);
  await use();
  await nextFrame();
  await new Promise((resolve) => setTimeout(resolve));
  tick();
  clearInterval(timer);
  // It names this stretch in a browser's profiler.
  performance.measure(name, { start });
  return { time: last - start, pause };
}
