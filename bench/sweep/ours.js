// Runs in the browser.
import { load } from "../../lib/index.js";

/** @typedef {import("./workloads.js").Workload} Workload */

/** @param {import("../../lib/index.js").Metrics[]} runs @returns {import("./workloads.js").Tally} */
function tally(runs) {
  return {
    epochs: runs.reduce((sum, { epoch }) => sum + epoch, 0),
    solved: runs.filter(({ status }) => status === "solved").length,
  };
}

/** The same runs by `run.train`, with no curves, statistics or slices. @param {Workload} workload */
export async function alone({ experiment, momenta, seeds }) {
  const lab = await load();
  const runs = [];
  for (const momentum of momenta) {
    for (let seed = 1; seed <= seeds; seed++) {
      const run = lab.start({ ...experiment, seed, training: { ...experiment.training, momentum } });
      runs.push(run.train({ epochs: experiment.stop.epochs }));
      run.free();
    }
  }
  return tally(runs);
}

/** As the page does it, with curves. Starting the workers is part of the time. @param {Workload} workload @param {number} [workers] */
export async function sweep({ experiment, momenta, seeds }, workers) {
  const lab = await load();
  const vary = { "training.momentum": momenta };
  const { runs } = await lab.sweep(experiment, { vary, seeds, workers, curves: true });
  return tally(runs.map(({ metrics }) => metrics));
}
