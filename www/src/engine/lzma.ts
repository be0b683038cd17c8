// Unpacks the engine. LZMA packs it 15% tighter than deflate, but the decoders on npm are large or slow.
// The format is Igor Pavlov's. This reads only what the build wrote, so it checks nothing.

const HEADER_BYTES = 13;
const SLICE_BYTES = 80_000;
/** The state remembers the last few packets. Below this, the very last was a literal. */
const AFTER_MATCH = 7;

// Where each model's probabilities begin, in one array.
const IS_MATCH = 0;
const IS_REPEAT = 64;
const IS_OLDER_REPEAT = 128;
const IS_LONG_REPEAT = 192;
const ALIGNED_BITS = 256;
const NEAR_BITS = 384;
const DISTANCE_SLOT = 512;
const MATCH_LENGTH = 1024;
const REPEAT_LENGTH = 1536;
const LITERAL = 2048;

/**
 * Reads a `.lzma` file that gives its length and has the default properties: lc = 3, lp = 0, pb = 2.
 * It waits for `pause` between slices, so that a slow phone stays responsive.
 */
export async function unpackLzma(packed: Uint8Array, pause: () => Promise<void>): Promise<Uint8Array<ArrayBuffer>> {
  const output = new Uint8Array(new DataView(packed.buffer, packed.byteOffset).getUint32(5, true));
  const reader = new Reader(packed);
  // The last four distances, each less one: the latest, and the others from new to old.
  const older = [0, 0, 0];
  let latest = 0;
  let state = 0;
  for (let at = 0, sliceEnd = SLICE_BYTES; at < output.length; ) {
    if (at >= sliceEnd) {
      sliceEnd += SLICE_BYTES;
      await pause();
    }
    const phase = at & 3;
    if (!reader.bit(IS_MATCH + 4 * state + phase)) {
      const expected = state < AFTER_MATCH ? -1 : (output[at - latest - 1] ?? 0);
      output[at] = reader.literal(at && (output[at - 1] ?? 0), expected);
      at++;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      continue;
    }
    let length = 1;
    if (reader.bit(IS_REPEAT + state)) {
      let age = 0;
      while (age < 3 && reader.bit(IS_OLDER_REPEAT + 4 * state + age)) age++;
      if (age > 0 || reader.bit(IS_LONG_REPEAT + 4 * state + phase)) length = reader.length(REPEAT_LENGTH, phase);
      if (age > 0) {
        older.unshift(latest);
        latest = older.splice(age, 1)[0] ?? 0;
      }
      state = state < AFTER_MATCH ? (length > 1 ? 8 : 9) : 11;
    } else {
      length = reader.length(MATCH_LENGTH, phase);
      older.unshift(latest);
      older.pop();
      latest = reader.distance(length);
      state = state < AFTER_MATCH ? 7 : 10;
    }
    for (; length > 0; length--, at++) output[at] = output[at - latest - 1] ?? 0;
  }
  return output;
}

/** The range decoder, and the numbers that are spelled in its bits. */
class Reader {
  readonly #packed: Uint8Array;
  /** Of a zero bit, out of 2048. */
  readonly #chances = new Uint16Array(LITERAL + 8 * 0x300).fill(1024);
  #next = HEADER_BYTES + 5;
  #range = 2 ** 32 - 1;
  #code: number;

  constructor(packed: Uint8Array) {
    this.#packed = packed;
    this.#code = new DataView(packed.buffer, packed.byteOffset).getUint32(HEADER_BYTES + 1);
  }

  bit(model: number): number {
    const chance = this.#chances[model] ?? 0;
    const bound = (this.#range >>> 11) * chance;
    const bit = this.#split(bound, this.#range - bound);
    this.#chances[model] = bit ? chance - (chance >> 5) : chance + ((2048 - chance) >> 5);
    return bit;
  }

  /** After a match, the byte that would have continued it is `expected`, and guides the models until a bit differs. */
  literal(previous: number, expected: number): number {
    const models = LITERAL + 0x300 * (previous >> 5);
    let node = 1;
    for (let place = 7, agrees = expected >= 0; place >= 0; place--) {
      const guess = (expected >> place) & 1;
      const bit = this.bit(models + node + (agrees ? 256 << guess : 0));
      agrees &&= bit === guess;
      node = 2 * node + bit;
    }
    return node - 256;
  }

  length(models: number, phase: number): number {
    if (!this.bit(models)) return 2 + this.#highFirst(models + 8 + 8 * phase, 3);
    if (!this.bit(models + 1)) return 10 + this.#highFirst(models + 64 + 8 * phase, 3);
    return 18 + this.#highFirst(models + 256, 8);
  }

  distance(length: number): number {
    const slot = this.#highFirst(DISTANCE_SLOT + 64 * Math.min(length - 2, 3), 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    let distance = (2 + (slot & 1)) << bits;
    if (slot < 14) return distance + this.#lowFirst(NEAR_BITS + distance - slot, bits);
    for (let place = bits - 1; place >= 4; place--) {
      const half = this.#range >>> 1;
      distance += this.#split(half, half) << place;
    }
    return distance + this.#lowFirst(ALIGNED_BITS, 4);
  }

  #highFirst(models: number, bits: number): number {
    let node = 1;
    for (let i = 0; i < bits; i++) node = 2 * node + this.bit(models + node);
    return node - (1 << bits);
  }

  #lowFirst(models: number, bits: number): number {
    const mirrored = this.#highFirst(models, bits);
    let number = 0;
    for (let i = 0; i < bits; i++) number = 2 * number + ((mirrored >> i) & 1);
    return number;
  }

  /** Narrows the range to the part that holds the code, and tells which it was. */
  #split(lower: number, upper: number): number {
    const bit = this.#code < lower ? 0 : 1;
    this.#code -= bit * lower;
    this.#range = bit ? upper : lower;
    if (this.#range < 2 ** 24) {
      this.#range *= 256;
      this.#code = this.#code * 256 + (this.#packed[this.#next++] ?? 0);
    }
    return bit;
  }
}
