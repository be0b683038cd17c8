import { join } from "node:path";
import { build } from "vite";
import { root } from "../support/paths.js";

const stub = "www/src/engine/sweep/worker-source.ts";

/**
 * Gives a module the text of the sweep's worker. A worker made from text starts from file://, in sandboxed frames, in Node
 * and inside other people's bundles, where one loaded by its address does not.
 * @returns {import("vite").Plugin}
 */
export function workerSource() {
  return {
    name: "worker-source",
    enforce: "pre",
    async load(id) {
      if (!id.endsWith(stub)) return null;
      const built = await build({
        root,
        configFile: false,
        publicDir: false,
        logLevel: "warn",
        build: {
          write: false,
          target: this.environment.config.build.target,
          lib: { entry: join(root, "www/src/entries/worker.ts"), name: "worker", formats: ["iife"] },
        },
      });
      const [bundle] = /** @type {import("vite").Rolldown.RolldownOutput[]} */ (built);
      return `export const workerScript = () => ${JSON.stringify(bundle?.output[0].code)};`;
    },
  };
}
