import { exportComparison } from "../features/compare/export/export.js";
import { definePart } from "../ui/dialog.js";

definePart(exportComparison);
