import { Failure } from "../../scripts/support/report.js";
import { median } from "../support/figures.js";

/** Each contender's median patterns a second. Fails if anyone's error does not fall.
 * @param {import("../support/browser.js").OpenPage} open
 * @param {import("./workloads.js").Workload} workload
 * @param {string[]} contenders
 * @param {number} rounds */
export async function measure(open, workload, contenders, rounds) {
  const entrants = [];
  for (const contender of contenders) {
    // A page each, so that nobody inherits another's heap or compiled code.
    const page = await open("bench/training/index.html");
    const stopwatch = await page.evaluateHandle(
      async ({ contender, workload }) => (await import("./stopwatch.js")).warmUp(contender, workload),
      { contender, workload },
    );
    entrants.push({ contender, page, stopwatch, rates: /** @type {number[]} */ ([]) });
  }

  // Taking turns spreads any slow spell of the machine over all of them.
  for (let round = 0; round < rounds; round++) {
    for (const { stopwatch, rates } of entrants) rates.push(await stopwatch.evaluate((it) => it.patternsPerSecond()));
  }

  for (const { contender, page, stopwatch } of entrants) {
    const { start, end } = await stopwatch.evaluate((it) => it.errors());
    const change = `from ${start.toPrecision(3)} to ${end.toPrecision(3)}`;
    if (!(end < start)) throw new Failure(`The error of ${contender} on ${workload.name} did not fall: ${change}.`);
    console.error(`  ${contender}: error fell ${change}`);
    await page.close();
  }
  return new Map(entrants.map(({ contender, rates }) => [contender, median(rates)]));
}
