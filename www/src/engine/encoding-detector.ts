// chardetng, in a wasm of its own, so that only the bundles that read files carry it.

import init, { encodingName } from "../generated/wasm/backprop_lab_encoding.js";
import { packedWasm } from "../generated/wasm/encoding-bytes.js";

let loading: Promise<unknown> | undefined;

/** The likeliest encoding of a text, by a name that `TextDecoder` knows. */
export async function encodingOf(bytes: Uint8Array): Promise<string> {
  loading ??= instantiate();
  await loading;
  return encodingName(bytes);
}

async function instantiate(): Promise<unknown> {
  const packed = new Response(Uint8Array.from(packedWasm, (letter) => letter.charCodeAt(0)));
  const wasm = await new Response(packed.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  return init({ module_or_path: wasm });
}
