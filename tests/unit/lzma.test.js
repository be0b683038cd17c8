import { readFileSync } from "node:fs";
import { compress } from "lzma1";
import { expect, test } from "vitest";
import { unpackLzma } from "../../www/src/engine/lzma.ts";

const file = (path) => readFileSync(new URL(path, import.meta.url));

test.each([
  ["one byte", Buffer.of(255)],
  ["a long run", Buffer.alloc(5000)],
  ["every byte", Buffer.from(Array.from({ length: 3000 }, (_, i) => (i * i) >> 3))],
  ["text with far matches", file("../fixtures/playground-links.json")],
])("unpacks %s", async (_, bytes) => {
  expect(bytes.equals(await unpackLzma(compress(bytes, 7), async () => {}))).toBe(true);
});

test("pauses in a long file", async () => {
  const bytes = Buffer.alloc(200_000, "backpropagation");
  let pauses = 0;
  const unpacked = await unpackLzma(compress(bytes, 1), async () => void pauses++);
  expect([bytes.equals(unpacked), pauses]).toEqual([true, 2]);
});
