// `backprop-lab run`: replays links and files, one after another.

import { type Lab, load } from "../engine/lab.js";
import type { OpenOptions } from "../engine/replay.js";
import { isLabError } from "../engine/types.js";
import type { TableData } from "../formats/table/patterns.js";
import { exitCodes, parse, UsageError, wholeNumber } from "./arguments.js";
import { dataOf, dataOptions, onTable } from "./data.js";
import { Progress } from "./progress.js";
import { type Recorded, type Result, reports } from "./report.js";
import { type Entry, entriesOf, type Failure } from "./sources.js";

const options = {
  ...dataOptions,
  epochs: { type: "string" },
  timeout: { type: "string" },
  json: { type: "boolean" },
  csv: { type: "boolean" },
} as const;

/** A timer cannot wait much longer. */
const MOST_SECONDS = 2_000_000;

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parse({ args, options, allowPositionals: true });
  const epoch = wholeNumber("epochs", values.epochs, 0, 2 ** 32 - 1);
  const seconds = wholeNumber("timeout", values.timeout, 1, MOST_SECONDS);
  if (values.json && values.csv) throw new UsageError("Choose --json or --csv, not both.");
  if (positionals.length === 0 && !values.data) throw new UsageError("run needs a link or a file.");

  const [lab, entries, data] = await Promise.all([load(), entriesOf(positionals, values.data), dataOf(values)]);
  const progress = new Progress();
  const results: Result[] = [];
  for (const [index, entry] of entries.entries()) {
    const signal = seconds ? AbortSignal.timeout(1000 * seconds) : undefined;
    const onProgress = (share: number) => progress.show(`Run ${index + 1} of ${entries.length}`, share);
    results.push(await replay(lab, entry, { epoch, signal, onProgress }, data));
  }
  progress.clear();

  process.stdout.write(reports[values.json ? "json" : values.csv ? "csv" : "table"](results));
  const failures = results.filter((result) => "error" in result).length;
  if (failures === 0) return exitCodes.success;
  console.error(`backprop-lab: ${failures} of ${results.length} could not be replayed`);
  return exitCodes.failure;
}

async function replay(lab: Lab, entry: Entry, options: OpenOptions, data?: TableData["data"]): Promise<Result> {
  if ("error" in entry) return entry;
  const { source, name, text } = entry;
  try {
    const start = data && onTable(text, data);
    const run = await lab.open(start?.text ?? text, { ...options, epoch: options.epoch ?? start?.epoch });
    try {
      const { experiment, changes }: Recorded = JSON.parse(run.save());
      return { source, name, metrics: run.metrics(), notes: run.notes, experiment, changes };
    } finally {
      run.free();
    }
  } catch (error) {
    return { source, name, error: failureOf(error, options.signal) };
  }
}

function failureOf(error: unknown, signal?: AbortSignal): Failure {
  if (signal?.aborted) return { code: "timeout", message: "the replay took longer than --timeout allows" };
  // Spreading an Error leaves out its message.
  if (isLabError(error)) return { ...error, message: error.message };
  return { code: "unexpected", message: String(error) };
}
