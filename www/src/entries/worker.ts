// A sweep's worker. It is sent the compiled engine and the work, answers, and is then sent cohorts of runs.

import { nodeModule } from "../engine/sweep/node.js";
import { packed } from "../engine/sweep/packed-report.js";
import { Runner, type Work } from "../engine/sweep/runner.js";
import { initSync, reportPanics } from "../generated/wasm/backprop_lab.js";

const REPORT_MILLISECONDS = 20;

// The element's script includes this, and must leave alone a page, or a worker that someone else has started.
if ("isBackpropLabWorker" in globalThis) {
  const port = nodeModule("worker_threads")?.parentPort ?? (self as unknown as MessagePort);
  let runner: Runner;

  port.onmessage = ({ data }: MessageEvent<{ module: WebAssembly.Module; work: Work } | number[][]>) => {
    if (Array.isArray(data)) runner.queue.push(...data);
    else {
      initSync({ module: data.module });
      reportPanics();
      runner = new Runner(data.work);
    }
    do port.postMessage(packed(runner.advance(REPORT_MILLISECONDS)));
    while (runner.queue.length > 0);
  };
}
