import { join } from "node:path";
import { attempt, findProgram } from "../support/commands.js";
import { announce } from "../support/report.js";

/** Installs conda-forge packages into a folder of their own. False if there is no micromamba or it fails.
 * @param {string} prefix @param {string[]} packages */
export function installFromCondaForge(prefix, packages) {
  const micromamba = process.env.MAMBA_EXE || findProgram("micromamba");
  if (!micromamba) return false;
  announce(`Installing ${packages.join(", ")} from conda-forge`);
  const source = ["--override-channels", "--channel", "conda-forge"];
  return attempt(micromamba, ["create", "--yes", "--quiet", "--prefix", prefix, ...source, ...packages]);
}

/** Where programs end up under an installation prefix; conda uses the second on Windows. @param {string} prefix */
export function programFolders(prefix) {
  return [join(prefix, "bin"), join(prefix, "Library", "bin")];
}
