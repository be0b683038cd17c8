import { html } from "lit";
import { linkNotice } from "../../ui/notices.js";
import type { Panel, Ui } from "../../ui/ui.js";

/** The Lessons tab, whose prose and view are in a part. */
export class LessonsView implements Panel {
  #course: Panel | null = null;
  #hasAsked = false;

  constructor(readonly refresh: () => void) {}

  render(ui: Ui) {
    if (!this.#hasAsked) {
      this.#hasAsked = true;
      ui.usePart("lessons", (course: Panel) => {
        this.#course = course;
        this.refresh();
      });
    }
    const notices = html`<div class="notices" role="status">${linkNotice(ui.session, ui.t)}</div>`;
    return this.#course?.render(ui) ?? notices;
  }

  paint(ui: Ui, milliseconds: number): boolean {
    return this.#course?.paint?.(ui, milliseconds) ?? false;
  }
}
