import { definePart } from "../parts/dialog.js";
import { showOpen } from "../parts/open/open-dialog.js";

definePart(showOpen);
