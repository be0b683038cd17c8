/** FNV-1a over the bits of every weight and bias. */
export function hashOf({ weights, biases }) {
  const bytes = new Uint8Array(Float32Array.from([weights, biases].flat(3)).buffer);
  return (bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5) >>> 0)
    .toString(16)
    .padStart(8, "0");
}
