import { wholeScript } from "../script-source.js";

/** In the element, a worker runs the script's own text. For other bundles scripts/build/worker-source.js replaces this. */
export function workerScript(): string {
  return wholeScript();
}
