import { exportComparison } from "../parts/compare/export.js";
import { definePart } from "../parts/dialog.js";

definePart(exportComparison);
