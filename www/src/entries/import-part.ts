import { definePart } from "../parts/dialog.js";
import { showImport } from "../parts/import/import-dialog.js";

definePart(showImport);
