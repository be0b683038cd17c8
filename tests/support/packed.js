import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { npm } from "../../scripts/support/commands.js";

/** Makes an empty folder a project that has installed the packed package. */
export function installPacked(project) {
  const quietly = { stdio: ["ignore", "ignore", "inherit"] };
  // Without --ignore-scripts, packing would rebuild the files that other tests are reading.
  npm(["pack", "--ignore-scripts", "--loglevel=error", "--pack-destination", project], quietly);
  const [tarball] = readdirSync(project);
  writeFileSync(join(project, "package.json"), '{ "type": "module", "private": true }');
  npm(["install", "--prefix", project, "--offline", "--no-audit", `./${tarball}`], { ...quietly, cwd: project });
}
