import { encodingOf } from "../engine/encoding-detector.js";

/** A file's text, and the encoding that it was read in. Rejects with a `RangeError` if a given one is unknown. */
export async function decode(bytes: Uint8Array, encoding?: string | null): Promise<{ text: string; encoding: string }> {
  const decoder = new TextDecoder(encoding ?? (await encodingOf(bytes)));
  // Asked for all of it in one call, Node 20 reads windows-1252 as Latin-1, which lacks € and œ.
  return { text: decoder.decode(bytes, { stream: true }) + decoder.decode(), encoding: decoder.encoding };
}
