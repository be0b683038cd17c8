// Probing, panning and zooming the big plot, by mouse, finger and keyboard.

import type { Point } from "../../state/display.js";
import { contains, middleOf, type Plane, shifted, zoomed } from "../draw/plane.js";
import type { Box } from "../draw/surface.js";
import { homeOf } from "../readings.js";
import type { Ui } from "../ui.js";

export const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
const ZOOM_KEYS: Record<string, number> = { "+": 2, "=": 2, "-": 0.5 };

export class PlotGestures {
  /** A click leaves the probe in place, so that the pointer can go and read the diagram. */
  #isPinned = false;
  readonly #pointers = new Map<number, Point>();
  #travel = 0;

  constructor(readonly box: Box) {}

  down(event: PointerEvent): void {
    if (event.button !== 0) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, this.box.locate(event));
    this.#travel = 0;
  }

  move(ui: Ui, plane: Plane, event: PointerEvent): void {
    const [at, before] = [this.box.locate(event), this.#pointers.get(event.pointerId)];
    if (!before) {
      if (!this.#isPinned) this.#probe(ui, plane, at);
      return;
    }
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    this.#travel += Math.hypot(at[0] - before[0], at[1] - before[1]);
    this.#pointers.set(event.pointerId, at);
    if (this.#travel < 5) return;
    const [from, to] = [plane.pointAt(before), plane.pointAt(at)];
    const bounds = ui.display.now.zoom ?? plane.bounds;
    if (other) {
      const spread = ([x, y]: Point) => Math.hypot(x - other[0], y - other[1]) || 1;
      ui.display.set({ zoom: zoomed(bounds, homeOf(ui), spread(at) / spread(before), plane.pointAt(other)) });
    } else if (event.pointerType !== "touch" || ui.display.now.zoom) {
      // Until the plot has been zoomed, one finger scrolls the page.
      ui.display.set({ zoom: shifted(bounds, [from[0] - to[0], from[1] - to[1]]) });
    }
  }

  up(ui: Ui, plane: Plane, event: PointerEvent): void {
    if (!this.#pointers.delete(event.pointerId) || event.type !== "pointerup" || this.#travel >= 5) return;
    const [at, probe] = [this.box.locate(event), ui.display.now.probe];
    const isOnPin = this.#isPinned && probe && Math.hypot(plane.x(probe[0]) - at[0], plane.y(probe[1]) - at[1]) < 16;
    this.#probe(ui, plane, isOnPin ? null : at);
    this.#isPinned = ui.display.now.probe !== null;
  }

  leave(ui: Ui): void {
    if (!this.#isPinned) this.clear(ui);
  }

  clear(ui: Ui): void {
    this.#isPinned = false;
    ui.display.set({ probe: null });
  }

  get isPinned(): boolean {
    return this.#isPinned;
  }

  /** A plain wheel scrolls the page. A touchpad's pinch arrives with Ctrl. */
  wheel(ui: Ui, plane: Plane, event: WheelEvent): void {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const factor = Math.exp(-Math.sign(event.deltaY) * Math.min(Math.abs(event.deltaY) / 100, 0.3));
    ui.display.set({
      zoom: zoomed(ui.display.now.zoom ?? plane.bounds, homeOf(ui), factor, plane.pointAt(this.box.locate(event))),
    });
  }

  key(ui: Ui, { bounds }: Plane, event: KeyboardEvent): void {
    const [arrow, factor] = [ARROWS[event.key], ZOOM_KEYS[event.key]];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow) {
      const step: Point = [(arrow[0] * (bounds[1] - bounds[0])) / 24, (arrow[1] * (bounds[3] - bounds[2])) / 24];
      const [x, y] = ui.display.now.probe ?? middleOf(bounds);
      const next: Point = [x + step[0], y + step[1]];
      this.#isPinned ||= !event.shiftKey;
      ui.display.set(
        event.shiftKey ? { zoom: shifted(bounds, step) } : { probe: contains(bounds, next) ? next : middleOf(bounds) },
      );
    } else if (factor) ui.display.set({ zoom: zoomed(bounds, homeOf(ui), factor) });
    else if (event.key === "Escape" && ui.display.now.probe) this.clear(ui);
    else return;
    event.preventDefault();
  }

  #probe({ display }: Ui, plane: Plane, at: Point | null): void {
    const point = at && plane.pointAt(at);
    display.set({ probe: point && contains(plane.bounds, point) ? point : null });
  }
}
