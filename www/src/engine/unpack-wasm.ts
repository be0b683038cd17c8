/** The bytes of a wasm module that the build has packed into a script: gzip, with one character for each byte. */
export function unpackWasm(packed: string): Promise<ArrayBuffer> {
  const bytes = new Uint8Array(packed.length);
  for (let i = 0; i < packed.length; i++) bytes[i] = packed.charCodeAt(i);
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
