// In WebAssembly a panic has nowhere to print: it builds its message, drops it and traps.
// Stable Rust cannot be told to go straight to the trap, so that is done here. Every check stays.

import binaryen from "binaryen";

/** The standard library's ways into a panic. None of them returns. */
const PANICKING = /^<?(core|alloc|std)\b.*::(panicking::|panic_\w+$|\w+_fail(ed)?$|capacity_overflow$|handle_error$)/;
/** Only the messages of panics use `{:?}`. */
const DEBUG = /fmt::Debug>::fmt/;
/** js-sys links these in for every kind of closure that JavaScript could be given. The engine gives it none. */
const CLOSURE = /^wasm_bindgen::convert::closures::/;

/** Empties the functions that write text which nobody can read. @param {binaryen.Module} module with its names */
export function dropMessages(module) {
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const reference = module.getFunctionByIndex(index);
    const { name } = binaryen.getFunctionInfo(reference);
    if (![PANICKING, DEBUG, CLOSURE].some((pattern) => pattern.test(name))) continue;
    // @ts-expect-error: Binaryen's declarations put this on the module.
    binaryen.Function.setBody(reference, module.unreachable());
  }
}

/** @typedef {{ start: number, bytes: Buffer }} Constant */

/** The linker is asked to give each constant a segment of its own. @param {any} module @returns {Constant[]} */
function constantsOf(module) {
  return Array.from({ length: module.getNumDataSegments() }, (_, index) => {
    const { offset, data } = module.getDataSegmentInfo(module.getDataSegmentByIndex(index));
    return { start: offset, bytes: Buffer.from(data) };
  });
}

/** Every number that could be an address: in the code, and in the constants that those lead to. @param {binaryen.Module} module */
export function addressesIn(module) {
  const constants = constantsOf(module);
  const code = module.emitText().replace(/^ \(data .*/gm, "");
  const addresses = new Set(code.match(/(?<=i32\.const |offset=)\d+/g)?.map(Number));
  for (const address of addresses) {
    for (const { bytes } of constants.filter((constant) => holds(constant, address))) {
      for (let at = 0; at + 4 <= bytes.length; at += 4) addresses.add(bytes.readUInt32LE(at));
    }
  }
  return addresses;
}

/** @param {Constant} constant @param {number} address */
function holds({ start, bytes }, address) {
  return start <= address && address < start + bytes.length;
}

/**
 * Zeroes the constants that only the dropped code pointed to, and joins the rest into one segment.
 * @param {binaryen.Module} module @param {Set<number>} before its addresses while it was whole
 */
export function dropConstants(module, before) {
  const [constants, after] = [constantsOf(module), [...addressesIn(module)]];
  const first = Math.min(...constants.map(({ start }) => start));
  const data = Buffer.alloc(Math.max(...constants.map(({ start, bytes }) => start + bytes.length)) - first);
  for (const constant of constants) {
    // One that never seemed pointed to is reached from an address outside it, as a table indexed from 1 is.
    const isDead = before.has(constant.start) && !after.some((address) => holds(constant, address));
    if (!isDead) constant.bytes.copy(data, constant.start - first);
  }
  module.setMemory(module.getMemoryInfo().initial, -1, null, [
    { offset: module.i32.const(first), data, passive: false },
  ]);
}
