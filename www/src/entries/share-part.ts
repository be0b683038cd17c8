import { definePart } from "../parts/dialog.js";
import { showShare } from "../parts/share/share-dialog.js";

definePart(showShare);
