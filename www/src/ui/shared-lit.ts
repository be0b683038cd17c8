// What the main script hands to each part, so that no part carries its own Lit. The build reads the lines below, and
// refuses a part that imports anything else of Lit: see scripts/build/shared-lit.js.

export { html, mathml, noChange, nothing, render, svg } from "lit";
export { Directive, directive } from "lit/directive.js";
export { guard } from "lit/directives/guard.js";
export { keyed } from "lit/directives/keyed.js";
export { live } from "lit/directives/live.js";
export { createRef, ref } from "lit/directives/ref.js";
export { repeat } from "lit/directives/repeat.js";
export { unsafeHTML } from "lit/directives/unsafe-html.js";
