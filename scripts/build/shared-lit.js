import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../support/paths.js";

const LIST = "www/src/ui/shared-lit.ts";
const LIT = /^(lit|lit-html|lit-element|@lit(-labs)?)(\/|$)/;
const PREFIX = `\0${LIST}:`;

/**
 * Makes a part take Lit from its own script element, where `loadPart` puts it. Each module of Lit is replaced by one
 * that exports only the listed names, so the bundler reports any other as missing.
 * @returns {import("vite").Plugin}
 */
export function sharedLit() {
  const lines = readFileSync(join(root, LIST), "utf8").matchAll(/^export \{([^}]+)\} from "(.+)";/gm);
  const namesIn = new Map(Array.from(lines, ([, names, module]) => [module, names]));
  return {
    name: "shared-lit",
    enforce: "pre",
    resolveId(id) {
      if (!LIT.test(id)) return null;
      return namesIn.has(id) ? PREFIX + id : this.error(`A part imports "${id}", which is not in ${LIST}`);
    },
    load(id) {
      if (!id.startsWith(PREFIX)) return null;
      return `export const {${namesIn.get(id.slice(PREFIX.length))}} = document.currentScript.lit;`;
    },
    // After `import * as lit`, a missing name is only a warning.
    onLog(_level, log) {
      if (log.code === "IMPORT_IS_UNDEFINED") this.error(log.message);
    },
  };
}
