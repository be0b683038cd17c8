import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { basename, delimiter, join } from "node:path";
import { root } from "./paths.js";
import { Failure } from "./report.js";

/** @typedef {import("node:child_process").SpawnSyncOptions} Options */

/** Shows a command's output and says whether it succeeded.
 * @param {string} command @param {string[]} args @param {Options} [options] */
export function attempt(command, args, options) {
  return spawnSync(command, args, { cwd: root, stdio: "inherit", ...options }).status === 0;
}

/** @param {string} command @param {string[]} args @param {Options} [options] */
export function run(command, args, options) {
  if (!attempt(command, args, options)) throw new Failure(`Failed: ${basename(command)} ${args.join(" ")}`);
}

/** What a command prints, or undefined if it is missing or fails. @param {string} command @param {string[]} args */
export function outputOf(command, args) {
  const { status, stdout } = spawnSync(command, args, { cwd: root, encoding: "utf8", maxBuffer: Infinity });
  return status === 0 ? stdout.trim() : undefined;
}

/** @param {string[]} args @param {Options} [options] */
export function npm(args, options) {
  // On Windows `npm` is a batch file, which cannot be started without a shell.
  const script = process.env.npm_execpath;
  if (script?.endsWith("npm-cli.js")) run(process.execPath, [script, ...args], options);
  else run("npm", args, { shell: process.platform === "win32", ...options });
}

/** Runs a command of an installed package. @param {string} command @param {string[]} args */
export function runPackaged(command, args) {
  npm(["exec", "--no", "--", command, ...args]);
}

export function pathFolders() {
  return (process.env.PATH ?? "").split(delimiter).filter(Boolean);
}

/** @param {string} name @param {string[]} [folders] */
export function findProgram(name, folders = pathFolders()) {
  const file = process.platform === "win32" ? `${name}.exe` : name;
  return folders.map((folder) => join(folder, file)).find((path) => existsSync(path));
}

/** @param {string[]} folders */
export function prependToPath(folders) {
  process.env.PATH = [...folders, ...pathFolders()].join(delimiter);
}
