// Imports run one way, in the order of the tables in docs/architecture.md.

import { readdirSync, readFileSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { expect, test } from "vitest";
import { root } from "../../scripts/support/paths.js";

const read = (...path) => readFileSync(join(root, ...path), "utf8");
const layerOf = (file) => file.split(/[/.]/)[0];

function layersUnder(heading) {
  const sections = read("docs", "architecture.md").split(/^## /m);
  return sections.find((section) => section.startsWith(heading)).match(/(?<=^\| `)\w+/gm);
}

function filesIn(folder, extension) {
  const names = readdirSync(join(root, folder), { recursive: true }).map((name) => name.replaceAll(sep, "/"));
  return names.filter((name) => name.endsWith(extension));
}

/** `uses` has a file and a layer for each import. A layer that the table lacks is a fault too. */
function expectDownward(layers, uses) {
  expect(uses.length).toBeGreaterThan(50);
  const isAllowed = ([file, used]) => layers.slice(0, layers.indexOf(layerOf(file)) + 1).includes(used);
  expect(uses.filter((use) => !isAllowed(use))).toEqual([]);
}

test("a Rust module uses only those above it", () => {
  // The last layer may use anything, and so may go by the crate's public names.
  const files = filesIn("src", ".rs").filter((file) => !["lib", "typescript", "wasm"].includes(layerOf(file)));
  const uses = files.flatMap((file) => {
    const code = read("src", file).replace(/\/\/.*/g, "");
    return Array.from(code.matchAll(/(?<!\$)\bcrate::(\w*)/g), ([, used]) => [file, used]);
  });
  expectDownward(layersUnder("The crate"), uses);
});

/** The files that a Rust file names in its `use`s. A name that a `mod.rs` only passes on counts as that `mod.rs`. */
function rustImportsOf(file, files) {
  const code = read("src", file)
    .replace(/#\[cfg\((all\()?test[\s\S]*?\nmod tests \{[\s\S]*/, "")
    .replace(/\/\/.*/g, "");
  const own = file.replace(/(\/mod)?\.rs$/, "").split("/");
  const roots = { crate: [], super: own.slice(0, -1), self: own };
  return Array.from(code.matchAll(/\buse (\w+)((?:::\w+)*)(?:::\{([^;]*)\})?/g)).flatMap(([, start, path, list]) => {
    const stem = [...(roots[start] ?? [...own, start]), ...path.split("::").slice(1)];
    return (list?.match(/\w+/g) ?? [""]).map((name) => fileOf([...stem, name], files));
  });
}

/** The file of the innermost module on a path. */
function fileOf(path, files) {
  const found = [`${path.join("/")}.rs`, `${path.join("/")}/mod.rs`].find((file) => files.includes(file));
  return found ?? (path.length > 0 ? fileOf(path.slice(0, -1), files) : "lib.rs");
}

test("no Rust files import each other in a circle", () => {
  const files = filesIn("src", ".rs").filter((file) => !file.endsWith("tests.rs"));
  const imports = new Map(files.map((file) => [file, rustImportsOf(file, files).filter((used) => used !== file)]));
  expect(imports.get("network/backward.rs")).toEqual(expect.arrayContaining(["network/layout.rs", "math/mod.rs"]));
  expect(imports.get("network/mod.rs")).toContain("network/backward.rs");
  // Files that import nothing that is left are taken away, until only circles and what leads into them remain.
  const isFree = (file) => !imports.get(file).some((used) => imports.has(used));
  for (let free = files.find(isFree); free; free = [...imports.keys()].find(isFree)) imports.delete(free);
  expect([...imports.keys()]).toEqual([]);
});

test("the manual quotes the backward pass as it is", () => {
  const quoted = read("docs", "architecture.md").match(/```text\n([^`]*)```/)[1];
  const lines = (text) => text.split("\n").map((line) => line.trim());
  const source = lines(read("src", "network", "backward.rs"));
  expect(lines(quoted).filter((line) => line !== "…" && !source.includes(line))).toEqual([]);
});

test("a folder of the page imports only from those above it", () => {
  const uses = filesIn("www/src", ".ts").flatMap((file) =>
    Array.from(read("www/src", file).matchAll(/(?:from |import\(?\s*)"(\.[^"]+)(?<!\.json)"/g), ([, path]) => [
      file,
      layerOf(posix.join(posix.dirname(file), path)),
    ]),
  );
  expectDownward(layersUnder("The page"), uses);
});

test("only the engine's folder imports the wasm, and no view has a handle on a run", () => {
  const matching = (files, pattern) => files.filter((file) => pattern.test(read("www/src", file)));
  const files = filesIn("www/src", ".ts").filter((file) => !["generated", "engine", "entries"].includes(layerOf(file)));
  expect(matching(files, /^import (?!type).*generated\/wasm/m)).toEqual([]);
  const views = files.filter((file) => ["state", "ui", "features", "element"].includes(layerOf(file)));
  expect(views.length).toBeGreaterThan(100);
  expect(matching(views, /\.core\b|session\.run\b/)).toEqual(["element/lab-element.ts"]);
});
