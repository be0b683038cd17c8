import { showOpen } from "../features/share/open/open-dialog.js";
import { definePart } from "../ui/dialog.js";

definePart(showOpen);
