// chardetng, in a wasm of its own, so that only the bundles that read files carry it.

import init, { encodingName } from "../generated/wasm/backprop_lab_encoding.js";
import { packedWasm } from "../generated/wasm/encoding-bytes.js";
import { unpackWasm } from "./unpack-wasm.js";

let loading: Promise<unknown> | undefined;

/** The likeliest encoding of a text, by a name that `TextDecoder` knows. */
export async function encodingOf(bytes: Uint8Array): Promise<string> {
  loading ??= init({ module_or_path: unpackWasm(packedWasm) });
  await loading;
  return encodingName(bytes);
}
