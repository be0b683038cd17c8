import { parseArgs } from "node:util";
import { Failure } from "../../scripts/support/report.js";
import { contenderTitles } from "./table.js";
import { parseWorkload, standardWorkloads } from "./workloads.js";

const everyone = [...contenderTitles.keys()];

const usage = `Usage: npm run bench -- training [WORKLOAD...] [--only ${everyone.join(",")}] [--rounds 7]`;

/** @param {string[]} args */
export function readOptions(args) {
  const { values, positionals } = parse(args);
  const contenders = values.only?.split(",") ?? everyone;
  const unknown = contenders.find((name) => !everyone.includes(name));
  if (unknown !== undefined) throw new Failure(`There is no contender "${unknown}".\n${usage}`);
  if (!/^[1-9]\d*$/.test(values.rounds)) throw new Failure(`--rounds takes a whole number from 1.\n${usage}`);
  const workloads = positionals.length > 0 ? positionals.map(parseWorkload) : standardWorkloads;
  return { workloads, contenders, rounds: Number(values.rounds) };
}

/** @param {string[]} args */
function parse(args) {
  try {
    return parseArgs({
      args,
      allowPositionals: true,
      options: { only: { type: "string" }, rounds: { type: "string", default: "7" } },
    });
  } catch (error) {
    throw new Failure(`${error instanceof Error ? error.message : error}\n${usage}`);
  }
}
