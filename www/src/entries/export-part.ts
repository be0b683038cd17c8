import { definePart } from "../parts/dialog.js";
import { showExport } from "../parts/export/export-dialog.js";

definePart(showExport);
