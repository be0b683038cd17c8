// The one classic script that defines the element. Some hosts run it again on every page.

// First, because in the middle these bytes would cut in two the text that gzip matches against.
import "../generated/wasm/bytes.js";
import "./worker.js";
// Whatever is to run in a worker must be imported above this.
import "../element/needs-document.js";
import { BackpropLab } from "../element/lab-element.js";

if (!customElements.get("backprop-lab")) customElements.define("backprop-lab", BackpropLab);
