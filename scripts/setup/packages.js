import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { npm } from "../support/commands.js";
import { root } from "../support/paths.js";
import { announce } from "../support/report.js";

/** Installs a folder's locked npm packages unless they are there. Modules that need them are imported afterwards. */
export function ensurePackages(folder = root) {
  const installed = packagesIn(join(folder, "node_modules", ".package-lock.json"));
  const upToDate = Object.entries(packagesIn(join(folder, "package-lock.json"))).every(
    ([path, { version, optional }]) => path === "" || optional || installed[path]?.version === version,
  );
  if (upToDate) return;
  announce("Installing npm packages");
  npm(["ci", "--include=dev"], { cwd: folder });
}

/** @param {string} lockFile @returns {Record<string, { version: string, optional?: boolean }>} */
function packagesIn(lockFile) {
  return existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, "utf8")).packages : {};
}
