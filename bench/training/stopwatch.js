// Runs in the browser, and times one contender on one workload.
import { makeProblem, seededRandom } from "./problem.js";

const roundMilliseconds = 300;
const warmUpMilliseconds = 1000;

/** @param {string} contender @param {import("./workloads.js").Workload} workload */
export async function warmUp(contender, workload) {
  // The peers draw their start weights from Math.random.
  Math.random = seededRandom();
  const { prepare } = await import(`./contenders/${contender}.js`);
  /** @type {import("./problem.js").Contender} */
  const prepared = await prepare(makeProblem(workload));
  const startError = prepared.error();

  let epochs = 1;
  const time = async () => {
    const start = performance.now();
    await prepared.train(epochs);
    return performance.now() - start;
  };

  // Warming up also finds how many epochs fill a round.
  for (let spent = 0; spent < warmUpMilliseconds; ) {
    const milliseconds = await time();
    spent += milliseconds;
    epochs = Math.ceil(epochs * Math.min(10, roundMilliseconds / milliseconds));
  }

  return {
    patternsPerSecond: async () => (epochs * workload.patterns * 1000) / (await time()),
    errors: () => ({ start: startError, end: prepared.error() }),
  };
}
