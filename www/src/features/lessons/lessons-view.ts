// The Lessons tab. Its prose is in a part, and the figure of the lesson on show is made here.

import { html } from "lit";
import type { MissingPart } from "../../i18n/explain.js";
import { LAB } from "../../state/place.js";
import { controlFilter, FIGURE_PANELS, wordsOf } from "../../ui/controls.js";
import { fullLabLink } from "../../ui/full-lab-link.js";
import { linkNotice, missingPart } from "../../ui/notices.js";
import type { Frame, Panel, Ui } from "../../ui/ui.js";
import { StepView } from "../step/step-view.js";
import { FigureView } from "../train/figure-view.js";
import { figures } from "./figures.js";

/** The contents and the prose, around a figure. */
export interface Course {
  advance(ui: Ui): void;
  render(frame: Frame, figure: unknown): unknown;
  paint(): void;
}

export class LessonsView implements Panel {
  #course: Course | null = null;
  #figure: { name: string; view: Panel; offers: Ui["offers"] } | null = null;
  /** The visit to the tab on which the part was last asked for. One that failed is asked for again on the next. */
  #askedAt: unknown;
  #failure: MissingPart | null = null;

  constructor(readonly refresh: () => void) {}

  advance(ui: Ui, milliseconds: number): boolean {
    const { name, place } = ui.session;
    if (!this.#course && this.#askedAt !== place) {
      this.#askedAt = place;
      ui.usePart("lessons", (course: Course) => {
        this.#course = course;
        this.refresh();
      });
    }
    const refusal = ui.session.refused?.refusal;
    if (refusal?.code === "missingPart" && refusal.field.includes("lessons")) this.#failure = refusal;
    if (name !== (this.#figure?.name ?? LAB)) this.#makeFigure(name);
    this.#course?.advance(ui);
    return this.#figure?.view.advance?.(this.#forFigure(ui), milliseconds) ?? false;
  }

  render(ui: Ui) {
    const figure = this.#figure?.view.render(this.#forFigure(ui));
    if (this.#course) return this.#course.render(ui, figure ?? notices(ui));
    // There is nothing else to show, so the failure stays when its notice has been closed.
    return this.#failure && !ui.session.refused
      ? html`<div class="notices">${missingPart(ui, this.#failure)}</div>`
      : notices(ui);
  }

  renderWaiting(frame: Frame) {
    return this.#course?.render(frame, notices(frame)) ?? notices(frame);
  }

  paint(ui: Ui, milliseconds: number): boolean {
    this.#course?.paint();
    return this.#figure?.view.paint?.(this.#forFigure(ui), milliseconds) ?? false;
  }

  free(): void {
    this.#figure?.view.free?.();
    this.#figure = null;
  }

  #makeFigure(name: string): void {
    this.free();
    const figure = figures[name];
    if (!figure) return;
    const isStep = figure.view === "step";
    const panels = figure.panels ? wordsOf(figure.panels) : isStep ? [] : FIGURE_PANELS;
    const view = new (isStep ? StepView : FigureView)(this.refresh, (ui) => ({ panels, footer: fullLabLink(ui) }));
    // Undo is in the header.
    this.#figure = { name, view, offers: controlFilter(`${figure.controls ?? ""} -undo`, panels, []) };
  }

  #forFigure(ui: Ui): Ui {
    return { ...ui, offers: this.#figure?.offers ?? ui.offers, tool: null };
  }
}

function notices(frame: Frame) {
  return html`<div class="notices" role="status">${linkNotice(frame)}</div>`;
}
