import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { attempt, findProgram, outputOf, prependToPath } from "../support/commands.js";
import { root, toolCache } from "../support/paths.js";
import { announce, Failure } from "../support/report.js";
import { installFromCondaForge, programFolders } from "./conda.js";

export const wasmTarget = "wasm32-unknown-unknown";

// conda-forge has the wasm target for only some releases, and it must match the compiler.
const condaVersion = "1.96.0";
const condaPrefix = join(toolCache, `rust-${condaVersion}`);

/** Puts a Rust with the wasm target on PATH: the user's own if it has or can get the target, else conda-forge's.
 * @param {("rustfmt" | "clippy")[]} [components] */
export function ensureRust(components = []) {
  // Either variable would replace the flags in .cargo/config.toml, and so turn SIMD off without a word.
  delete process.env.RUSTFLAGS;
  delete process.env.CARGO_ENCODED_RUSTFLAGS;

  if (isUsable(components)) return;
  if (!findProgram("rustc", programFolders(condaPrefix))) {
    if (addWithRustup(components) && isUsable(components)) return;
    installFromCondaForge(condaPrefix, [`rust=${condaVersion}`, `rust-std-${wasmTarget}=${condaVersion}`]);
  }
  prependToPath(programFolders(condaPrefix));
  if (!isUsable(components)) throw new Failure(advice(components));
}

/** @param {string[]} components */
function isUsable(components) {
  if (!isRecentEnough()) return false;
  const targetLibraries = outputOf("rustc", ["--print", "target-libdir", "--target", wasmTarget]);
  if (!targetLibraries || !existsSync(targetLibraries)) return false;
  return components.every((name) => outputOf("cargo", [name === "rustfmt" ? "fmt" : name, "--version"]));
}

function isRecentEnough() {
  const version = outputOf("rustc", ["--version"])?.split(" ")[1];
  return version !== undefined && version.localeCompare(oldestVersion(), "en", { numeric: true }) >= 0;
}

function oldestVersion() {
  return /^rust-version = "(.+)"/m.exec(readFileSync(join(root, "Cargo.toml"), "utf8"))?.[1] ?? "1";
}

/** @param {string[]} components */
function addWithRustup(components) {
  if (!findProgram("rustup") || !isRecentEnough()) return false;
  announce(`Adding ${[wasmTarget, ...components].join(", ")} with rustup`);
  if (!attempt("rustup", ["target", "add", wasmTarget])) return false;
  return components.length === 0 || attempt("rustup", ["component", "add", ...components]);
}

/** @param {string[]} components */
function advice(components) {
  return [
    `Rust ${oldestVersion()} or later with the ${wasmTarget} target is needed, and could not be installed.`,
    "Install rustup from https://rustup.rs, then run:",
    "  rustup update stable",
    `  rustup target add ${wasmTarget}`,
    ...components.map((name) => `  rustup component add ${name}`),
    "Where rustup cannot download, put micromamba (https://mamba.readthedocs.io) on PATH and run this again.",
  ].join("\n");
}
