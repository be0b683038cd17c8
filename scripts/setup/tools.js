import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { attempt, findProgram, outputOf, pathFolders, prependToPath } from "../support/commands.js";
import { root, toolCache } from "../support/paths.js";
import { announce, Failure } from "../support/report.js";
import { installFromCondaForge, programFolders } from "./conda.js";
import { ensureRust } from "./rust.js";

/**
 * A program published on crates.io.
 * @typedef {object} Tool
 * @property {string} program
 * @property {string} crate
 * @property {string} version The version to install.
 * @property {boolean} [exact] Whether no other version will do.
 * @property {boolean} [onCondaForge] Whether there is a ready-made build under the program's name.
 */

/** @type {Tool} */
export const wasmPack = { program: "wasm-pack", crate: "wasm-pack", version: "0.14.0", onCondaForge: true };

/** @type {Tool} */
export const geckodriver = { program: "geckodriver", crate: "geckodriver", version: "0.37.1", onCondaForge: true };

/** The command only reads modules made by the same version of the crate. @type {Tool} */
export const wasmBindgen = {
  program: "wasm-bindgen",
  crate: "wasm-bindgen-cli",
  version: lockedVersion("wasm-bindgen"),
  exact: true,
};

/** The tool's path, in the cache or on PATH. @param {Tool} tool */
export function findTool(tool) {
  const cached = findProgram(tool.program, programFolders(prefixOf(tool)));
  const own = cached ? undefined : findProgram(tool.program);
  const ownFits = own && (!tool.exact || outputOf(own, ["--version"])?.split(" ")[1] === tool.version);
  return ownFits ? own : cached;
}

/** Installs the tool if it is missing, puts it on PATH and returns its path. @param {Tool} tool */
export function ensureTool(tool) {
  if (!findTool(tool)) install(tool);
  const path = findTool(tool);
  if (!path) {
    throw new Failure(
      `${tool.program} ${tool.version} could not be installed. Compiling it needs crates.io and a C compiler\n` +
        "(build-essential, the Xcode command line tools or the Visual Studio Build Tools). Then run:\n" +
        `  cargo ${cargoInstall(tool).join(" ")}`,
    );
  }
  if (!pathFolders().includes(dirname(path))) prependToPath([dirname(path)]);
  return path;
}

/** @param {Tool} tool */
function install(tool) {
  if (tool.onCondaForge && installFromCondaForge(prefixOf(tool), [`${tool.program}=${tool.version}`])) return;
  ensureRust();
  announce(`Compiling ${tool.crate} ${tool.version}: a few minutes, once`);
  attempt("cargo", [...cargoInstall(tool), "--root", prefixOf(tool)]);
}

/** @param {Tool} tool */
function cargoInstall({ crate, version }) {
  return ["install", crate, "--version", version, "--locked"];
}

/** @param {Tool} tool */
function prefixOf({ crate, version }) {
  return join(toolCache, `${crate}-${version}`);
}

/** @param {string} crate */
function lockedVersion(crate) {
  const lock = readFileSync(join(root, "Cargo.lock"), "utf8");
  const version = new RegExp(`^name = "${crate}"\\s+version = "(.+)"`, "m").exec(lock)?.[1];
  if (!version) throw new Failure(`Cargo.lock does not list ${crate}.`);
  return version;
}
