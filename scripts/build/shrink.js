// The engine travels inside every embedded figure, so it is made as small as it can be without slowing it.

import binaryen from "binaryen";
import { compress } from "lzma1";
import { addressesIn, dropConstants, dropMessages } from "./unread-text.js";

const { Features } = binaryen;
// What Safari 16.4, the oldest browser with SIMD, can run.
const features =
  Features.SIMD128 |
  Features.BulkMemory |
  Features.BulkMemoryOpt |
  Features.NontrappingFPToInt |
  Features.SignExt |
  Features.MutableGlobals |
  Features.ReferenceTypes |
  Features.CallIndirectOverlong |
  Features.Multivalue;

binaryen.setOptimizeLevel(2);
binaryen.setShrinkLevel(2);
binaryen.setGenerateStackIR(true);
binaryen.setOptimizeStackIR(true);
// The first kilobyte is the far end of a stack of 1 MB.
binaryen.setLowMemoryUnused(true);
// Browsers cannot optimise a function while it runs, so hot code must not be merged into the long training loop.
binaryen.setOneCallerInlineMaxSize(30);
// The first kilobyte is the far end of the stack. Knowing that, a small constant can be part of a load or a store.
binaryen.setLowMemoryUnused(true);

/** @param {{ wasm: Buffer, glue: string }} bound as wasm-bindgen wrote them */
export function shrink(bound) {
  const module = binaryen.readBinary(bound.wasm);
  module.setFeatures(features);
  const addresses = addressesIn(module);
  dropMessages(module);
  // Takes the dropped functions' arguments away with them.
  module.runPasses(["inlining-optimizing", "dae-optimizing", "remove-unused-module-elements"]);
  dropConstants(module, addresses);
  optimise(module);
  const glue = shortenExports(module, shortenImports(module, bound.glue));
  const wasm = module.emitBinary();
  return { wasm, glue, packed: Buffer.from(compress(wasm, 7)) };
}

/** @param {binaryen.Module} module */
function optimise(module) {
  module.optimize();
  // Functions with like names have like code, which packs better side by side.
  module.runPasses(["reorder-functions-by-name", "strip-debug", "strip-producers", "strip-target-features"]);
}

/** Each import's name ends in a hash, which both sides would have to carry. @param {binaryen.Module} module @param {string} glue */
function shortenImports(module, glue) {
  const all = Array.from({ length: module.getNumFunctions() }, (_, index) => module.getFunctionByIndex(index));
  const imports = all.map((reference) => binaryen.getFunctionInfo(reference)).filter(({ base }) => base);
  for (const [index, { name, module: source, base, params, results }] of imports.entries()) {
    module.removeFunction(name);
    module.addFunctionImport(name, source ?? "", `_${index}`, params, results);
    glue = glue.replace(`${base}:`, `_${index}:`);
  }
  return glue;
}

/** @param {binaryen.Module} module @param {string} glue */
function shortenExports(module, glue) {
  const all = Array.from({ length: module.getNumExports() }, (_, index) => module.getExportByIndex(index));
  for (const [index, { kind, name, value }] of all.map(binaryen.getExportInfo).entries()) {
    if (kind !== binaryen.ExternalFunction) continue;
    module.removeExport(name);
    module.addFunctionExport(value, `_${index}`);
    glue = glue.replace(new RegExp(`\\bwasm\\.${name}\\b`, "g"), `wasm._${index}`);
  }
  return glue;
}
