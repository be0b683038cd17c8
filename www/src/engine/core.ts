// The one wasm instance that every run on a page shares.

import init, { CoreRun, reportPanics } from "../generated/wasm/backprop_lab.js";
import { packedWasm } from "../generated/wasm/bytes.js";
import { unpackWasm } from "./unpack-wasm.js";

const KNOWN_LOSS = 0.13534839251303926;

let loading: Promise<void> | undefined;
/** For workers, once loaded. */
export let compiledCore: WebAssembly.Module;

export function loadCore(): Promise<void> {
  loading ??= instantiate();
  return loading;
}

async function instantiate(): Promise<void> {
  compiledCore = await WebAssembly.compile(await unpackWasm(packedWasm));
  await init({ module_or_path: compiledCore });
  reportPanics();
  checkArithmetic();
}

/** Some browsers have shipped SIMD that computes wrong results, and a run there would replay nowhere else. */
function checkArithmetic(): void {
  const run = CoreRun.start({ seed: 7, data: { points: 22 }, network: { hidden: [5, 2], output: "logistic" } });
  run.train({ unit: "epoch", count: 3 }, Infinity);
  const { loss } = run.metrics().train;
  run.free();
  if (loss !== KNOWN_LOSS)
    throw Object.assign(new Error(`WebAssembly computes wrong results here (${loss})`), { code: "arithmetic" });
}
