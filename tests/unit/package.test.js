// The packed package, installed in an empty project outside the checkout.

import { execFileSync } from "node:child_process";
import { mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { load } from "../../lib/index.js";
import { npm, runPackaged } from "../../scripts/support/commands.js";
import { root } from "../../scripts/support/paths.js";
import { installPacked } from "../support/packed.js";

vi.setConfig({ testTimeout: 60_000, hookTimeout: 60_000 });

const project = mkdtempSync(join(tmpdir(), "backprop-lab-"));
const write = (name, text) => writeFileSync(join(project, name), text);
const node = (...args) => execFileSync(process.execPath, args, { cwd: project, encoding: "utf8" });

const LINK = "#lab=1&shape=moons&epoch=5&end";
const expectedMetrics = async () => (await (await load()).open(LINK)).metrics();

beforeAll(() => installPacked(project));
afterAll(() => rmSync(project, { recursive: true }));

test("the library runs in Node", async () => {
  const opening = `const run = await (await load()).open("${LINK}");`;
  write("main.js", `import { load } from "backprop-lab"; ${opening} console.log(JSON.stringify(run.metrics()));`);
  expect(JSON.parse(node("main.js"))).toEqual(await expectedMetrics());
});

test("the command is installed", async () => {
  const output = join(project, "results.json");
  const args = ["exec", "--prefix", project, "--no", "--", "backprop-lab", "run", "link.txt", "--json"];
  write("link.txt", LINK);
  npm(args, { cwd: project, stdio: ["ignore", openSync(output, "w"), "inherit"] });
  expect(JSON.parse(readFileSync(output, "utf8"))[0].metrics).toEqual(await expectedMetrics());
});

test("the element's export is the built script", () => {
  const path = node("--print", 'require.resolve("backprop-lab/element")').trim();
  expect(readFileSync(path, "utf8")).toBe(readFileSync(join(root, "dist", "backprop-lab.js"), "utf8"));
});

test("the notices of the bundled libraries go with it", () => {
  const notices = readFileSync(join(project, "node_modules", "backprop-lab", "dist", "licences.txt"), "utf8");
  for (const name of ["lit-html", "papaparse", "wasm-bindgen", "wide"]) {
    expect(notices).toMatch(new RegExp(`^${name} \\(.+\\)\\n\\n(?:(?!-{80})[^])*Copyright`, "m"));
  }
});

test("the types stand alone, and catch a mistake", () => {
  write(
    "typed.ts",
    `import "backprop-lab/element";
    import { load } from "backprop-lab";
    const lab = await load();
    export const message: string | undefined = (await lab.open(lab.start().link())).notes[0]?.message;
    const figure = document.createElement("backprop-lab");
    figure.addEventListener("stop", ({ detail }) => detail?.train.loss.toFixed());
    figure.addEventListener("click", ({ clientX }) => clientX);
    figure.run?.train({ epochs: 1 });
    // @ts-expect-error
    figure.speed = "fast";
    // @ts-expect-error
    lab.start({ data: { shape: "square" } });`,
  );
  const compilerOptions = { strict: true, module: "nodenext", target: "es2022", noEmit: true, types: [] };
  write("tsconfig.json", JSON.stringify({ compilerOptions, files: ["typed.ts"] }));
  expect(() => runPackaged("tsc", ["--project", project])).not.toThrow();
});
