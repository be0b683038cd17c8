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

test("a folder of the page imports only from those above it", () => {
  const uses = filesIn("www/src", ".ts").flatMap((file) =>
    Array.from(read("www/src", file).matchAll(/(?:from |import\(?\s*)"(\.[^"]+)(?<!\.json)"/g), ([, path]) => [
      file,
      layerOf(posix.join(posix.dirname(file), path)),
    ]),
  );
  expectDownward(layersUnder("The page"), uses);
});
