// The one classic script that defines the element. Some hosts run it again on every page.

// The engine's bytes come first. In the middle of the code they would make the script 2 KB larger after gzip.
import "../generated/wasm/bytes.js";
import "./worker.js";
// Whatever is to run in a worker must be imported above this.
import "../element/needs-document.js";
import { BackpropLab } from "../element/lab-element.js";

if (!customElements.get("backprop-lab")) customElements.define("backprop-lab", BackpropLab);
