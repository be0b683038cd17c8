/** Loads a peer's own browser build and returns the global that it defines.
 * @param {string} path Within node_modules. @param {string} global @returns {Promise<any>} */
export function loadScript(path, global) {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = `/bench/node_modules/${path}`;
    script.onload = () => resolve(Reflect.get(window, global));
    script.onerror = () => reject(new Error(`${script.src} did not load`));
    document.head.append(script);
  });
}
