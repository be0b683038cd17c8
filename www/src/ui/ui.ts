import type { Translator } from "../i18n/translator.js";
import type { Display, Tool } from "../state/display.js";
import type { Session } from "../state/session.js";
import type { Trial } from "../state/trial.js";
import type { Palette } from "./draw/palette.js";
import type { Plane } from "./draw/plane.js";
import type { Box } from "./draw/surface.js";

/** What every view is given. */
export interface Ui {
  readonly session: Session;
  readonly trial: Trial;
  readonly display: Display<PlotTool>;
  readonly t: Translator;
  readonly palette: Palette;
  /** Whether the author, and the link, let this control be shown. */
  offers(control: string): boolean;
  /** Asks for a frame, after a change to a panel's own state. */
  refresh(): void;
  /** Loads and runs one of the scripts in `dist/parts`. */
  usePart(name: string, argument?: unknown): void;
}

/** Takes over the big plot, as drawing does. */
export interface PlotTool extends Tool {
  /** Laid on the plot's square, within `box`. */
  over(ui: Ui, plane: Plane, box: Box): unknown;
  under(ui: Ui): unknown;
}

/** A view with state of its own, or with a canvas. */
export interface Panel {
  render(ui: Ui): unknown;
  /** Called after `render`, to draw for about `milliseconds`. Returns whether it needs another frame. */
  paint?(ui: Ui, milliseconds: number): boolean;
  /** Gives back what it holds in the engine. */
  free?(): void;
}
