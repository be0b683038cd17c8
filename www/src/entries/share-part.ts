import { showShare } from "../features/share/share-dialog.js";
import { definePart } from "../ui/dialog.js";

definePart(showShare);
