/** The build wraps dist/backprop-lab.js in a function of this name. */
declare const backpropLabScript: () => void;

/**
 * The text of the running script, for a blob worker or a self-contained page. It cannot be fetched from file:// or
 * from a sandboxed frame. A part has it as `context.wholeScript`, being another script.
 */
export function wholeScript(): string {
  // With the byte order mark that every built script has.
  return `\ufeff(${backpropLabScript})();`;
}

/** Ends the script's first run here, with no error: the wrapper catches this. */
export function leaveScript(): never {
  throw backpropLabScript;
}
