import { ensurePackages } from "./setup/packages.js";
import { ensureRust } from "./setup/rust.js";
import { run, runPackaged } from "./support/commands.js";
import { main } from "./support/report.js";

await main(() => {
  ensurePackages();
  ensureRust(["rustfmt"]);
  run("cargo", ["fmt", "--all"]);
  runPackaged("biome", ["check", "--write"]);
});
