import { buildAll } from "../build/steps.js";
import { ensureBrowserPrograms } from "../setup/browsers.js";
import { ensurePython, exportRunners, mkdocsMaterial } from "../setup/python.js";
import { ensureRust, wasmTarget } from "../setup/rust.js";
import { ensureTool, wasmBindgen, wasmPack } from "../setup/tools.js";
import { run, runPackaged } from "../support/commands.js";
import { testWasmIn } from "./wasm-in-browser.js";

/**
 * @typedef {object} Stage
 * @property {string} name
 * @property {() => void} [install] Gets what the stage needs besides the npm packages.
 * @property {boolean} [needsBuild]
 * @property {() => unknown} run
 */

/** What `npm test` does, in order. @type {Stage[]} */
export const stages = [
  { name: "rustfmt", install: () => ensureRust(["rustfmt"]), run: () => run("cargo", ["fmt", "--check"]) },
  { name: "clippy", install: () => ensureRust(["clippy"]), run: lintRust },
  { name: "biome", run: () => runPackaged("biome", ["check", "--error-on-warnings"]) },
  { name: "build", install: installWasmToolchain, run: buildAll },
  { name: "tsc", needsBuild: true, run: checkTypes },
  { name: "cargo", install: ensureRust, run: () => run("cargo", ["test"]) },
  {
    name: "wasm-chromium",
    install: () => installWasmTesting(["chromium", "chromedriver"]),
    run: () => testWasmIn("chromium"),
  },
  {
    name: "wasm-firefox",
    install: () => installWasmTesting(["firefox", "geckodriver"]),
    run: () => testWasmIn("firefox"),
  },
  { name: "vitest", needsBuild: true, run: () => runPackaged("vitest", ["run", "--dir", "tests/unit"]) },
  {
    name: "exports",
    install: () => ensurePython(exportRunners),
    needsBuild: true,
    run: () => runPackaged("vitest", ["run", "--dir", "tests/exports"]),
  },
  {
    name: "playwright",
    install: installBrowserTesting,
    needsBuild: true,
    run: () => runPackaged("playwright", ["test", "--config", "tests"]),
  },
];

function lintRust() {
  for (const target of [[], ["--target", wasmTarget]]) {
    run("cargo", ["clippy", "--all-targets", ...target, "--", "--deny", "warnings"]);
  }
}

function checkTypes() {
  for (const project of [".", "www/src/command", "scripts"]) runPackaged("tsc", ["--project", project]);
}

function installBrowserTesting() {
  ensureBrowserPrograms(["chromium", "firefox", "geckodriver"]);
  ensurePython(mkdocsMaterial);
}

function installWasmToolchain() {
  ensureRust();
  ensureTool(wasmBindgen);
}

/** @param {import("../setup/browsers.js").BrowserProgram[]} browserAndDriver */
function installWasmTesting(browserAndDriver) {
  ensureBrowserPrograms(browserAndDriver);
  installWasmToolchain();
  ensureTool(wasmPack);
}
