// The numbers in a lesson's prose. The build writes them in, and the tests check that they bear the prose out.

import plansFile from "../../www/lessons/lessons.json" with { type: "json" };
import { practiceFindings } from "./practice-findings.js";
import { ruleFindings } from "./rule-findings.js";
import { figureOf, Study } from "./study.js";

/** @typedef {Record<string, (study: Study) => Promise<object>>} Measurements */

export const plans = /** @type {import("./study.js").Plan[]} */ (/** @type {unknown} */ (plansFile));

const measurements = { ...ruleFindings, ...practiceFindings };

/** @param {import("./study.js").Lab} lab @param {import("./study.js").Plan} plan */
export async function findingsOf(lab, { id, comparisons = [] }, firstSeed = 1) {
  const study = new Study(lab, figureOf(id).settings, firstSeed);
  const findings = { ...(await measurements[id]?.(study)) };
  for (const comparison of comparisons) Object.assign(findings, await study.compare(comparison));
  return findings;
}
