import { root } from "./paths.js";

/** Serves a folder of the checkout on loopback, at the given port or the next free one.
 * @param {string} folder @param {{ port?: number, open?: boolean }} [options] */
export async function serve(folder, { port = 0, open = false } = {}) {
  const { preview } = await import("vite");
  const server = await preview({
    root,
    configFile: false,
    appType: "mpa",
    logLevel: "error",
    build: { outDir: folder },
    preview: { host: "127.0.0.1", port, open },
  });
  return { url: server.resolvedUrls?.local[0], close: () => server.close() };
}
