import { join } from "node:path";
import { buildLibrary } from "../../scripts/build/steps.js";
import { ensurePackages } from "../../scripts/setup/packages.js";
import { root } from "../../scripts/support/paths.js";
import { announce, Failure } from "../../scripts/support/report.js";
import { withChromium } from "../support/browser.js";
import { markdownTable, median } from "../support/figures.js";
import { manyXor, spiral, xor } from "./workloads.js";

/** @typedef {{ title: string, module: string, name: string, workers?: number }} Contender */

/** @type {Contender[]} */
const ours = [
  { title: "run.train in a loop", module: "ours", name: "alone" },
  { title: "sweep, main thread", module: "ours", name: "sweep", workers: 0 },
  { title: "sweep, 1 worker", module: "ours", name: "sweep", workers: 1 },
  { title: "sweep, 2 workers", module: "ours", name: "sweep", workers: 2 },
  { title: "sweep, all cores", module: "ours", name: "sweep" },
];
/** @type {Contender[]} */
const peers = [
  { title: "ConvNetJS", module: "peers", name: "convnet" },
  { title: "brain.js", module: "peers", name: "brain" },
];

/** Whole comparisons, beside `run.train` alone and the same loop in other libraries. @param {string[]} args */
export async function run(args) {
  const [option = "--rounds", rounds = "7"] = args;
  if (args.length > 2 || option !== "--rounds" || !/^[1-9]\d*$/.test(rounds)) {
    throw new Failure("Usage: npm run bench -- sweep [--rounds 7]");
  }
  await buildLibrary();
  ensurePackages(join(root, "bench"));

  await withChromium(async ({ open, machine }) => {
    console.log(`\nWhole comparisons, the median of ${rounds} rounds. ${machine}.`);
    for (const workload of [xor, manyXor, spiral]) {
      announce(`Sweeping ${workload.name}`);
      const results = await measure(open, workload, workload === xor ? [...ours, ...peers] : ours, Number(rounds));
      const rows = results.map(({ title, time, epochs, solved }) => [title, time.toFixed(0), `${epochs}`, `${solved}`]);
      console.log(`\n${markdownTable([workload.name, "ms", "epochs", "solved"], rows)}\n`);

      const [alone = 0, , one = 0, two = 0, all = 0, ...others] = results.map(({ time }) => time);
      console.log(`One worker: ${((100 * alone) / one).toFixed(0)}% of run.train alone.`);
      console.log(`Two workers: ${(one / two).toFixed(2)} times one.`);
      if (others.length > 0) console.log(`All cores: ${(Math.min(...others) / all).toFixed(1)} times the faster peer.`);
    }
  });
}

/** @param {import("../support/browser.js").OpenPage} open @param {import("./workloads.js").Workload} workload
 * @param {Contender[]} contenders @param {number} rounds */
async function measure(open, workload, contenders, rounds) {
  const entrants = [];
  for (const contender of contenders) {
    const page = await open("bench/sweep/index.html");
    entrants.push({ ...contender, page, times: /** @type {number[]} */ ([]), epochs: 0, solved: 0 });
  }
  // They take turns, and the first round only warms up.
  for (let round = 0; round <= rounds; round++) {
    for (const entrant of entrants) {
      const { module, name, workers } = entrant;
      const { time, ...tally } = await entrant.page.evaluate(
        async ({ module, name, workers, workload }) => {
          const compare = (await import(`./${module}.js`))[name];
          const start = performance.now();
          return { ...(await compare(workload, workers)), time: performance.now() - start };
        },
        { module, name, workers, workload },
      );
      Object.assign(entrant, tally);
      if (round > 0) entrant.times.push(time);
    }
  }
  for (const { page } of entrants) await page.close();
  const work = new Set(entrants.filter(({ module }) => module === "ours").map(({ epochs }) => epochs));
  if (work.size > 1) throw new Failure(`The ways of sweeping ${workload.name} did different work.`);
  return entrants.map(({ title, times, epochs, solved }) => ({ title, time: median(times), epochs, solved }));
}
