import { showExport } from "../features/export/export-dialog.js";
import { definePart } from "../ui/dialog.js";

definePart(showExport);
