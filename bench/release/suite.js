import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { buildLibrary } from "../../scripts/build/steps.js";
import { npm, run as runCommand } from "../../scripts/support/commands.js";
import { root } from "../../scripts/support/paths.js";
import { announce } from "../../scripts/support/report.js";
import { withChromium } from "../support/browser.js";
import { compact, markdownTable, median } from "../support/figures.js";
import { manyXor, spiral, xor } from "../sweep/workloads.js";
import { parseWorkload, standardWorkloads } from "../training/workloads.js";

const RELEASE = "5bf3c30";
const ROUNDS = 9;

/** Shapes beside the standard ones, which show whether a change suits only those. */
const neighbours = ["3-9-5-1/7", "2-5-3-1/12", "2-6-6-1/1", "35-20-26/1", "2-60-70-1/30", "2-200-300-1/100"];

/** @typedef {import("@playwright/test").Page} Page */
/** Readies a page, and returns what times one round in it. @typedef {(page: Page) => Promise<() => Promise<number>>} Prepare */

/** This checkout against the last release, taking turns in one browser. @param {string[]} args workloads, as for `training` */
export async function run(args) {
  const shapes = args.length > 0 ? args.map(parseWorkload) : [...standardWorkloads, ...neighbours.map(parseWorkload)];
  const comparisons = args.length > 0 ? [] : [xor, manyXor, spiral];
  const libraries = [buildRelease(), join(root, "lib", "index.js")];
  await buildLibrary();

  await withChromium(async ({ open, machine }) => {
    const rows = [];
    for (const { name, prepare } of [...shapes.map(training), ...comparisons.map(comparison)]) {
      announce(name);
      const sides = [];
      for (const path of libraries) {
        const page = await open("bench/training/index.html");
        await page.route("**/lib/index.js", (route) => route.fulfill({ path }));
        sides.push({ page, round: await prepare(page), rates: /** @type {number[]} */ ([]) });
      }
      for (let turn = 0; turn < ROUNDS; turn++) for (const { round, rates } of sides) rates.push(await round());
      for (const { page } of sides) await page.close();
      const [before = [], now = []] = sides.map(({ rates }) => rates);
      const share = median(now.map((rate, turn) => rate / (before[turn] ?? NaN)));
      rows.push([name, compact(median(before)), compact(median(now)), `${Math.round(100 * share)}%`]);
    }
    console.log(`\nPatterns a second, or epochs for a comparison. Medians of ${ROUNDS} turns. ${machine}.\n`);
    console.log(markdownTable(["Workload", "Release", "Now", "Of the release"], rows));
  });
}

/** Builds the release from this repository's history, once, and returns the path of its library. */
function buildRelease() {
  const folder = join(root, "target", `release-${RELEASE}`);
  const library = join(folder, "lib", "index.js");
  if (!existsSync(library)) {
    rmSync(folder, { recursive: true, force: true });
    runCommand("git", ["clone", "--quiet", "--no-checkout", root, folder]);
    runCommand("git", ["-C", folder, "checkout", "--quiet", RELEASE]);
    npm(["run", "build"], { cwd: folder });
  }
  return library;
}

/** @param {import("../training/workloads.js").Workload} workload @returns {{ name: string, prepare: Prepare }} */
function training(workload) {
  return {
    name: workload.name,
    async prepare(page) {
      const warmUp = async (/** @type {typeof workload} */ it) =>
        (await import("../training/stopwatch.js")).warmUp("ours", it);
      const stopwatch = await page.evaluateHandle(warmUp, workload);
      return () => stopwatch.evaluate((it) => it.patternsPerSecond());
    },
  };
}

/** On the calling thread alone. @param {import("../sweep/workloads.js").Workload} workload @returns {{ name: string, prepare: Prepare }} */
function comparison(workload) {
  const epochsPerSecond = async (/** @type {typeof workload} */ it) => {
    const { sweep } = await import("../sweep/ours.js");
    const start = performance.now();
    let epochs = 0;
    while (performance.now() - start < 300) epochs += (await sweep(it, 0)).epochs;
    return (1000 * epochs) / (performance.now() - start);
  };
  return {
    name: workload.name,
    async prepare(page) {
      await page.evaluate(epochsPerSecond, workload);
      return () => page.evaluate(epochsPerSecond, workload);
    },
  };
}
