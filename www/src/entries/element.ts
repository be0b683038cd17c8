// The one classic script that defines the element. Some hosts run it again on every page.

import { BackpropLab } from "../element/lab-element.js";

if (!customElements.get("backprop-lab")) customElements.define("backprop-lab", BackpropLab);
