/** A file's text, and the encoding that it was read in. */
export async function decode(bytes: Uint8Array): Promise<{ text: string; encoding: string }> {
  const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : "utf-8";
  return { text: new TextDecoder(encoding).decode(bytes), encoding };
}
