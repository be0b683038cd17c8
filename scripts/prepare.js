// npm runs this before packing, and when another project installs this one from git. Both need a build.

import { realpathSync } from "node:fs";
import { buildAll } from "./build/steps.js";
import { root } from "./support/paths.js";
import { main } from "./support/report.js";

const { npm_command, npm_config_local_prefix = root, npm_config_ignore_scripts } = process.env;

// It also runs after installing the checkout's own packages, which must stay quick and need no Rust.
const isPacking = npm_command === "pack" || npm_command === "publish";
const isForAnotherProject = realpathSync(npm_config_local_prefix) !== realpathSync(root);

// npm 10 runs this script even when told to ignore scripts.
if ((isPacking || isForAnotherProject) && npm_config_ignore_scripts !== "true") await main(buildAll);
