// The one classic script that defines the element. Some hosts run it again on every page.

// Whatever is to run in a worker must be imported above this.
import "../element/needs-document.js";
import { BackpropLab } from "../element/lab-element.js";

if (!customElements.get("backprop-lab")) customElements.define("backprop-lab", BackpropLab);
