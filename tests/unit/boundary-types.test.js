// Everything that crosses between Rust and TypeScript has a type, and records have named fields.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

function generated(file) {
  const text = readFileSync(new URL(`../../www/src/generated/${file}`, import.meta.url), "utf8");
  return text.replace(/\/\*[\s\S]*?\*\//g, "");
}

const types = generated("types.ts");
// What follows is wasm-bindgen's own description of the raw module.
const [signatures] = generated("wasm/backprop_lab.d.ts").split("export type InitInput");
const linesWith = (pattern) => `${types}\n${signatures}`.split("\n").filter((line) => pattern.test(line));

test("nothing crosses as `any`", () => {
  expect(signatures).toContain("outline(): Outline;");
  expect(linesWith(/\bany\b/)).toEqual([]);
});

test("nothing crosses as a tuple", () => {
  expect(linesWith(/\[\w+,/)).toEqual([]);
});

// tsc skips declaration files, and would take a missing type for `any`.
test("every type that a signature imports is generated", () => {
  const imported = signatures.match(/(?<=^import type \{ )\w+/gm);
  expect(imported.filter((name) => !types.includes(`export type ${name} =`))).toEqual([]);
});
