import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { root } from "../../scripts/support/paths.js";

/** Runs the built command, with a heap so small that a file which asks for much memory ends it. */
export function command(args, input) {
  const program = ["--max-old-space-size=700", join(root, "lib", "command.js")];
  return spawnSync(process.execPath, [...program, ...args], {
    encoding: "utf8",
    input,
    maxBuffer: 2 ** 28,
    timeout: 120_000,
  });
}
