/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{ heap: number, wasm: number, nodes: number, listeners: number, workers: number }} Holdings */

/** Call it before the page loads. The result reads what the page holds, in bytes and counts, after collecting garbage.
 * @param {Page} page @returns {Promise<() => Promise<Holdings>>} */
export async function memoryGauge(page) {
  await page.addInitScript(exposeWasmMemory);
  const protocol = await page.context().newCDPSession(page);
  return async () => {
    // Finalisers run between collections, and release more.
    for (let i = 0; i < 3; i++) await protocol.send("HeapProfiler.collectGarbage");
    const { usedSize, backingStorageSize } = await protocol.send("Runtime.getHeapUsage");
    const { nodes, jsEventListeners } = await protocol.send("Memory.getDOMCounters");
    const wasm = await page.evaluate(() => Reflect.get(window, "wasmMemory").buffer.byteLength);
    const workers = page.workers().length;
    return { heap: usedSize + backingStorageSize, wasm, nodes, listeners: jsEventListeners, workers };
  };
}

function exposeWasmMemory() {
  const { instantiate } = WebAssembly;
  Object.assign(WebAssembly, {
    async instantiate(/** @type {WebAssembly.Module} */ module, /** @type {WebAssembly.Imports} */ imports) {
      const instance = await instantiate(module, imports);
      Object.assign(window, { wasmMemory: instance.exports.memory });
      return instance;
    },
  });
}
