// In WebAssembly a panic has nowhere to print: it builds its message, drops it and traps.
// Stable Rust cannot be told to go straight to the trap, so that is done here. Every check stays.

import binaryen from "binaryen";

/** The standard library's ways into a panic. None of them returns. */
const PANICKING = /^<?(core|alloc)\b.*::(panicking::|panic_\w+$|\w+_fail(ed)?$|capacity_overflow$|handle_error$)/;
/** Only the messages of panics use `{:?}`. */
const DEBUG = /fmt::Debug>::fmt/;

/** Empties the functions that write text which nobody can read. @param {binaryen.Module} module with its names */
export function dropMessages(module) {
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const reference = module.getFunctionByIndex(index);
    const { name } = binaryen.getFunctionInfo(reference);
    if (!PANICKING.test(name) && !DEBUG.test(name)) continue;
    // @ts-expect-error: Binaryen's declarations put this on the module.
    binaryen.Function.setBody(reference, module.unreachable());
  }
}

/**
 * Zeroes each panic's `Location`: the address and length of a source file's path, a line and a column.
 * @param {Buffer} wasm is changed in place
 */
export function blankLocations(wasm) {
  const module = binaryen.readBinary(wasm);
  // @ts-expect-error: Binaryen's declarations still have this method under its former name.
  const { data, offset } = module.getDataSegmentInfo(module.getDataSegment(".rodata"));
  const constants = Buffer.from(data);
  const target = wasm.subarray(wasm.indexOf(constants));
  for (let at = 0; at + 16 <= constants.length; at += 4) {
    const start = constants.readUInt32LE(at) - offset;
    const end = start + constants.readUInt32LE(at + 4);
    if (start >= 0 && /^[ -~]+\.rs\0$/.test(constants.toString("latin1", start, end + 1))) {
      target.fill(0, at, at + 16).fill(0, start, end);
    }
  }
}
