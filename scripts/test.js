import { parseArgs } from "node:util";
import { ensurePackages } from "./setup/packages.js";
import { announce, Failure, main } from "./support/report.js";
import { everyChange, more } from "./test/stages.js";

await main(async () => {
  const { values, positionals } = parseArgs({ options: { more: { type: "boolean" } }, allowPositionals: true });
  const usual = values.more ? more : everyChange;
  const chosen = chooseStages(positionals.length > 0 ? positionals : usual.map(({ name }) => name));

  // Everything is installed first, so that a missing program is reported before the long stages, not after them.
  ensurePackages();
  for (const stage of chosen) stage.install?.();

  const timings = [];
  for (const [index, stage] of chosen.entries()) {
    announce(`[${index + 1}/${chosen.length}] ${stage.name}`);
    const start = performance.now();
    try {
      await stage.run();
    } catch (error) {
      if (error instanceof Failure) error.message += `\nTo repeat this stage alone: npm test -- ${stage.name}`;
      throw error;
    }
    timings.push(`${stage.name} ${((performance.now() - start) / 1000).toFixed(0)} s`);
  }
  announce(`Passed: ${timings.join(", ")}`);
});

/** The named stages, with the build if they test its output. @param {string[]} names */
function chooseStages(names) {
  const stages = [...everyChange, ...more];
  const known = stages.map(({ name }) => name);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) throw new Failure(`There is no stage "${unknown}". Choose from: ${known.join(", ")}.`);
  const needsBuild = stages.some((stage) => stage.needsBuild && names.includes(stage.name));
  return stages.filter(({ name }) => names.includes(name) || (name === "build" && needsBuild));
}
