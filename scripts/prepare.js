// npm runs this before packing, and when this package is installed from git or from its folder. All need a build.

import { realpathSync } from "node:fs";
import { basename } from "node:path";
import { buildAll } from "./build/steps.js";
import { root } from "./support/paths.js";
import { Failure, main } from "./support/report.js";

const { npm_command, npm_config_global, npm_config_local_prefix = root, npm_config_ignore_scripts } = process.env;
const isPacking = npm_command === "pack" || npm_command === "publish";
const isGlobal = npm_config_global === "true";
const isForAnotherProject = realpathSync(npm_config_local_prefix) !== realpathSync(root);

await main(async () => {
  // Some versions of npm run this script even when told to ignore scripts.
  if (npm_config_ignore_scripts === "true") return;
  if (isGlobal && basename(root).startsWith("git-clone")) {
    throw new Failure(
      "npm cannot install this globally from git: it would link to a clone that it then deletes.\n" +
        "Run `npm pack GIT_URL`, then `npm install --global` on the file that it writes.",
    );
  }
  // The build calls npm for this checkout alone.
  delete process.env.npm_config_global;
  // Installing the checkout's own packages also runs this script, and must stay quick and need no Rust.
  if (isPacking || isGlobal || isForAnotherProject) await buildAll();
});
