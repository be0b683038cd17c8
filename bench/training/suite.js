import { join } from "node:path";
import { buildLibrary } from "../../scripts/build/steps.js";
import { ensurePackages } from "../../scripts/setup/packages.js";
import { root } from "../../scripts/support/paths.js";
import { announce } from "../../scripts/support/report.js";
import { withChromium } from "../support/browser.js";
import { measure } from "./measure.js";
import { readOptions } from "./options.js";
import { resultsTable } from "./table.js";

/** Training speed beside other libraries, in one browser run. @param {string[]} args */
export async function run(args) {
  const { workloads, contenders, rounds } = readOptions(args);
  if (contenders.includes("ours")) await buildLibrary();
  if (contenders.some((name) => name !== "ours")) ensurePackages(join(root, "bench"));

  await withChromium(async ({ open, machine }) => {
    const results = [];
    for (const workload of workloads) {
      announce(`Training ${workload.name}`);
      results.push({ workload, rates: await measure(open, workload, contenders, rounds) });
    }
    console.log(`\nPatterns a second, the median of ${rounds} rounds. ${machine}.\n`);
    console.log(resultsTable(contenders, results));
  });
}
