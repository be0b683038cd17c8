import "./workbook-worker.js";
// Whatever is to run in a worker must be imported above this.
import "../element/needs-document.js";
import { showImport } from "../features/data/import/import-dialog.js";
import { definePart } from "../ui/dialog.js";

definePart(showImport);
