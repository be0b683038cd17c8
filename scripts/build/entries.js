/**
 * Every bundle. A `script` is classic and minified, so it runs from file:// and in sandboxed frames.
 * A `module` is for other programs to import, and comes with type declarations. A `command` is run by Node.
 * @type {{ source: string, output: string, kind: "script" | "module" | "command", wrap?: (code: string) => string }[]}
 */
export const entries = [
  { source: "www/src/entries/element.ts", output: "dist/backprop-lab.js", kind: "script", wrap: inNamedFunction },
  { source: "www/src/entries/page.ts", output: "dist/page.js", kind: "script" },
  { source: "www/src/entries/library.ts", output: "lib/index.js", kind: "module" },
  { source: "www/src/entries/command.ts", output: "lib/command.js", kind: "command" },
];

/** Lets the script read its own text and end early: see www/src/engine/script-source.ts. @param {string} code */
function inNamedFunction(code) {
  return `(function backpropLabScript(){try{${code}\n}catch(e){if(e!==backpropLabScript)throw e}})();\n`;
}
