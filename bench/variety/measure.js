// Runs in a browser and in Node.
import { load } from "../../lib/index.js";
import { median } from "../support/figures.js";
import { workloads } from "./workloads.js";

/** Patterns a second for each workload. The first slices warm up the engine, and give the weights time to decay. */
export async function measure() {
  const lab = await load();
  const rates = [];
  for (const [title, experiment] of workloads) {
    const run = lab.start(experiment);
    const slices = [];
    for (let slice = 0; slice < 9; slice++) {
      const [from, start] = [run.metrics().step, performance.now()];
      const { step, status } = run.train({ milliseconds: 60 });
      if (status !== "ready") throw new Error(`"${title}" stopped as "${status}"`);
      slices.push((1000 * (step - from)) / (performance.now() - start));
      // Firefox swaps in optimised code only between tasks.
      await new Promise((resolve) => setTimeout(resolve));
    }
    run.free();
    rates.push(median(slices.slice(4)));
  }
  return rates;
}
