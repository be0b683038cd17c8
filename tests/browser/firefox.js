import { evaluateInFirefox } from "../../scripts/support/firefox.js";

/** Opens an address, and returns the result of `action(element)` once the first lab there is ready. */
export function inFirefox(url, action) {
  const lab = 'document.querySelector("backprop-lab")';
  return evaluateInFirefox(url, `${lab}.ready.then(() => (${action})(${lab}))`);
}
