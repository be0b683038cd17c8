import "./workbook-worker.js";
// Whatever is to run in a worker must be imported above this.
import "../element/needs-document.js";
import { definePart } from "../parts/dialog.js";
import { showImport } from "../parts/import/import-dialog.js";

definePart(showImport);
