import style from "../features/data/draw/draw.css?inline";
import { DrawingTools, isDrawable, isTooLarge } from "../features/data/draw/drawing-tools.js";
import { showPatternTable } from "../features/data/draw/pattern-table.js";
import { Sheet } from "../features/data/draw/sheet.js";
import { adoptStyle, definePart } from "../ui/dialog.js";

definePart((context) => {
  const ui = context.ui();
  const sheet = new Sheet(ui.session);
  adoptStyle(context, style);
  if (!isDrawable(ui) && !isTooLarge(ui)) return showPatternTable(context, sheet);
  ui.display.set({ tool: new DrawingTools(context, sheet), tab: "train", picture: "boundary", spotlight: null });
  // On a phone the plot is far above the button.
  context.outlet.parentElement?.querySelector(".picture")?.scrollIntoView({ block: "nearest" });
});
