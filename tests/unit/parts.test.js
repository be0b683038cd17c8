// The parts take Lit from the main script.

import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { build } from "vite";
import { afterAll, expect, test } from "vitest";
import { sharedLit } from "../../scripts/build/shared-lit.js";
import { root } from "../../scripts/support/paths.js";

const folder = mkdtempSync(join(tmpdir(), "backprop-lab-"));
afterAll(() => rmSync(folder, { recursive: true }));

async function buildPart(source) {
  const entry = join(folder, "part.js");
  writeFileSync(entry, source);
  const [{ output }] = await build({
    configFile: false,
    logLevel: "warn",
    plugins: [sharedLit()],
    build: { write: false, lib: { entry, name: "part", formats: ["iife"] } },
  });
  return output[0].code;
}

test("no part contains Lit", () => {
  // Minifying leaves these names, which Lit's templates and directives cannot do without.
  const marks = ["litHtmlVersions", "_$litType$", "_$litDirective$", "lit-noChange"];
  const marksIn = (...path) => marks.filter((mark) => readFileSync(join(root, "dist", ...path)).includes(mark));
  const parts = readdirSync(join(root, "dist", "parts"));
  expect(marksIn("backprop-lab.js")).toEqual(marks);
  expect(parts).toContain("step.js");
  for (const part of parts) expect(marksIn("parts", part), part).toEqual([]);
});

test("a part finds Lit on its script element, and leaves no global", async () => {
  const code = await buildPart(`import { html } from "lit"; import { live } from "lit/directives/live.js";
    document.found = [html, live];`);
  const window = { document: { currentScript: { lit: { html: "the html", live: "the live" } } } };
  runInNewContext(code, window);
  expect([...window.document.found]).toEqual(["the html", "the live"]);
  expect(Object.keys(window)).toEqual(["document"]);
});

test.each([
  ['import { css } from "lit"; css();', /"css" is not exported/],
  ['import * as lit from "lit"; lit.css();', /`css` will always be undefined/],
  ['import { until } from "lit/directives/until.js"; until();', /until\.js", which is not in/],
  ['import { html } from "lit/static-html.js"; html();', /static-html\.js", which is not in/],
  ['import { html } from "lit-html"; html();', /"lit-html", which is not in/],
])("a part does not build with %s", async (source, message) => {
  await expect(buildPart(source)).rejects.toThrow(message);
});
