import { adoptStyle, definePart } from "../parts/dialog.js";
import style from "../parts/draw/draw.css?inline";
import { DrawingTools, isDrawable, isTooLarge } from "../parts/draw/drawing-tools.js";
import { showPatternTable } from "../parts/draw/pattern-table.js";
import { Sheet } from "../parts/draw/sheet.js";

definePart((context) => {
  const ui = context.ui();
  const sheet = new Sheet(ui.session);
  adoptStyle(context, style);
  if (!isDrawable(ui) && !isTooLarge(ui)) return showPatternTable(context, sheet);
  ui.display.set({ tool: new DrawingTools(context, sheet), tab: "train", picture: "boundary", spotlight: null });
  // On a phone the plot is far above the button.
  context.outlet.parentElement?.querySelector(".picture")?.scrollIntoView({ block: "nearest" });
});
