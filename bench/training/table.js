import { compact, markdownTable } from "../support/figures.js";

/** Column titles, keyed by the contender's file name. */
export const contenderTitles = new Map([
  ["ours", "Backprop Lab"],
  ["convnet", "ConvNetJS"],
  ["brain", "brain.js"],
  ["tfjs", "TensorFlow.js"],
  ["jax", "jax-js"],
]);

/** @param {string[]} contenders
 * @param {{ workload: import("./workloads.js").Workload, rates: Map<string, number> }[]} results */
export function resultsTable(contenders, results) {
  const peers = contenders.filter((name) => name !== "ours");
  const hasRatio = contenders.includes("ours") && peers.length > 0;
  const titles = contenders.map((name) => contenderTitles.get(name) ?? name);
  const header = ["Workload", "Network", "Batch", ...titles, ...(hasRatio ? ["Against the fastest peer"] : [])];
  const rows = results.map(({ workload, rates }) => {
    const rateOf = (/** @type {string} */ name) => rates.get(name) ?? NaN;
    return [
      workload.name,
      workload.sizes.join("-"),
      String(workload.batch),
      ...contenders.map((name) => compact(rateOf(name))),
      ...(hasRatio ? [`${(rateOf("ours") / Math.max(...peers.map(rateOf))).toPrecision(3)}×`] : []),
    ];
  });
  return markdownTable(header, rows);
}
