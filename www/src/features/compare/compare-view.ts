// The Compare tab, and the same as a figure.

import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { experimentAt, type Outcome } from "../../engine/sweep/runner.js";
import { USUAL_EPOCHS } from "../../engine/sweep/sweep.js";
import { isLabError, type LabError } from "../../engine/types.js";
import { explainRefusal } from "../../i18n/explain.js";
import type { ComparisonPlan } from "../../state/comparison-plan.js";
import { Box } from "../../ui/draw/surface.js";
import { linkNotice, notice } from "../../ui/notices.js";
import type { Panel, Ui } from "../../ui/ui.js";
import type { FigureOptions } from "../train/figure-view.js";
import type { CompareUi } from "./compare-ui.js";
import { Comparison } from "./comparison.js";
import { Gallery } from "./gallery.js";
import { heatMap } from "./heat-map.js";
import { messages } from "./messages/index.js";
import { planBar } from "./plan-bar.js";
import { SpreadChart } from "./spread-chart.js";
import { summaryRows } from "./statistics.js";
import { summaryTable } from "./summary-table.js";

export const COMPARE_PANELS = "curves table heatmap gallery";

/** What the part that exports a comparison is given. */
export interface CompareExport {
  comparison: Comparison;
  /** The table on the page, with every group. */
  rows(): string[][];
}

export class CompareView implements Panel {
  #comparison: Comparison | null = null;
  /** Text that could not be read, or a plan that was refused. */
  #refusal: LabError | null = null;
  #seenPlan: ComparisonPlan | null = null;
  #seenTrial = 0;
  readonly #curves: SpreadChart;
  readonly #heatBox: Box;
  readonly #tableBox: Box;
  readonly #gallery = new Gallery();
  /** The results that a refused plan falls back to. */
  #earlier: Comparison | null = null;

  constructor(
    readonly refresh: () => void,
    readonly figure?: () => FigureOptions,
  ) {
    this.#curves = new SpreadChart(refresh);
    this.#heatBox = new Box(refresh);
    this.#tableBox = new Box(refresh);
  }

  render(given: Ui) {
    const ui = { ...given, t: given.t.including(messages) };
    this.#catchUp(ui);
    const { t, session, display, trial } = ui;
    const comparison = this.#comparison;
    const plan = display.now.comparison;
    const refusal = this.#refusal ?? plan.refusal;
    const isStale = comparison && !comparison.matches(trial.settings, plan);
    const figure = this.figure?.();
    const { tolerance, epochs } = trial.experiment.stop;
    const stops = t.say(tolerance ? "compare.stops" : "compare.noTolerance", {
      tolerance: tolerance ?? 0,
      epochs: epochs ?? USUAL_EPOCHS,
    });
    return html`<div class="compare ${figure ? "figure" : "tab"}">
      <div class="plan">${this.#controls(ui)}${this.#status(ui)}</div>
      <div class="notices" role="status">${linkNotice(session, t)}
        ${refusal ? notice(explainRefusal(t, refusal), nothing, true) : isStale ? notice(t.say("compare.stale"), nothing) : nothing}</div>
      ${
        comparison?.groups.length
          ? this.#results(ui, comparison, figure?.panels ?? COMPARE_PANELS.split(" "))
          : html`<div class="panel intro muted"><p>${t.say("compare.intro")}</p><p>${stops}</p></div>`
      }${figure?.footer}
    </div>`;
  }

  paint(ui: Ui, milliseconds: number): boolean {
    const comparison = this.#comparison;
    if (!comparison) return false;
    return [comparison.digest(milliseconds / 2), this.#gallery.paint(ui, comparison, milliseconds / 2)].includes(true);
  }

  free(): void {
    this.#comparison?.cancel();
    this.#gallery.free();
  }

  /** Runs a link's comparison, and goes back to the earlier results if the engine has refused the last one. */
  #catchUp(ui: CompareUi): void {
    const plan = ui.display.now.comparison;
    const isNew = plan !== this.#seenPlan;
    const isDue = !plan.refusal && (this.figure ? ui.trial.id !== this.#seenTrial : isNew && plan.isFromLink);
    [this.#seenPlan, this.#seenTrial] = [plan, ui.trial.id];
    if (isNew) this.#refusal = null;
    if (isDue && !this.#comparison?.matches(ui.trial.settings, plan)) this.#run(ui);
    const comparison = this.#comparison;
    if (comparison?.refusal) [this.#refusal, this.#comparison] = [comparison.refusal, this.#earlier];
    if (comparison?.sweep.share) this.#earlier = null;
  }

  #run({ trial, display, session }: CompareUi): void {
    try {
      const comparison = new Comparison(trial, display.now.comparison, this.refresh);
      this.#comparison?.cancel();
      [this.#earlier, this.#comparison, this.#refusal] = [this.#comparison, comparison, null];
      this.#gallery.page = 0;
      session.playback.halt();
    } catch (error) {
      if (!isLabError(error)) throw error;
      this.#refusal = error;
    }
  }

  #controls(ui: CompareUi) {
    const { t, display } = ui;
    const comparison = this.#comparison;
    const edit = (changes: Partial<ComparisonPlan>) => {
      this.#seenPlan = { ...display.now.comparison, ...changes, isFromLink: false, refusal: undefined };
      this.#refusal = null;
      display.set({ comparison: this.#seenPlan });
    };
    const refuse = (error: LabError) => {
      this.#refusal = error;
      this.refresh();
    };
    const forget = () => {
      this.#refusal = null;
    };
    const press = ({ detail: clicks }: MouseEvent) => {
      if (comparison?.isRunning) return comparison.cancel();
      // This very click has committed text that could not be read.
      if (clicks > 0 && this.#refusal) return;
      edit({});
      this.#run(ui);
    };
    const { sweep } = comparison ?? {};
    const isComplete = sweep && sweep.finished === sweep.outcomes.length;
    const hasPlan = ui.offers("vary");
    const button = html`<button class="primary" @pointerdown=${forget} @click=${press}>${t.say(comparison?.isRunning ? "cancel" : "compare.run")}</button>`;
    return [hasPlan ? planBar(ui, edit, refuse) : nothing, hasPlan || !isComplete ? button : nothing];
  }

  #status({ t, usePart, offers }: CompareUi) {
    const comparison = this.#comparison;
    if (!comparison) return nothing;
    const { sweep, isFinal, secondsLeft } = comparison;
    const done = t.say("compare.done", { done: sweep.finished, count: sweep.outcomes.length });
    const left =
      secondsLeft !== null &&
      (secondsLeft < 100
        ? t.say("compare.seconds", { count: secondsLeft })
        : t.say("compare.minutes", { count: Math.round(secondsLeft / 60) }));
    const exported: CompareExport = { comparison, rows: () => summaryRows(t, comparison) };
    const canExport = isFinal && sweep.finished > 0;
    return html`<div class="progress muted">
      ${isFinal ? nothing : html`<progress aria-label=${t.say("compare.count")} value=${sweep.share}></progress>${left ? `${done} · ${left}` : done}`}
      <span role="status">${isFinal ? done : ""}</span>
      ${offers("export") ? html`<button ?disabled=${!canExport} @click=${() => usePart("compare-export", exported)}>${t.say("compare.export")}</button>` : nothing}
    </div>`;
  }

  #results(ui: CompareUi, comparison: Comparison, panels: readonly string[]) {
    const { groups, chosen, plan } = comparison;
    const choose = (group: number) => {
      comparison.chosen = group;
      this.refresh();
    };
    const open = this.figure ? undefined : (run: Outcome) => openInTrain(ui, comparison, run);
    const [curves, heatBox, gallery] = [this.#curves, this.#heatBox, this.#gallery];
    const panel = (name: string, inputs: unknown[], content: () => unknown) =>
      panels.includes(name)
        ? html`<section class="panel ${name}">${guard([groups, chosen, ui.t, ui.display.now, ...inputs], content)}</section>`
        : nothing;
    return html`<div class="results">
      ${panel("curves", [curves.part, curves.box.width, curves.box.height], () => curves.render(ui, comparison))}
      ${panel("table", [this.#tableBox.width], () => summaryTable(ui, comparison, this.#tableBox, choose))}
    </div><div class="results">
      ${plan.varied.length > 1 ? panel("heatmap", [heatBox.width, heatBox.height], () => heatMap(ui, comparison, heatBox, choose)) : nothing}
      ${panel("gallery", [gallery.page], () => gallery.render(ui, comparison, choose, open))}
    </div>`;
  }
}

/** Replays the run to its end, so that Train has its whole history. */
function openInTrain({ session, display }: CompareUi, { sweep, plan }: Comparison, { index, metrics }: Outcome): void {
  const run = session.lab.start(experimentAt(sweep.work, index));
  const file = run.save(display.toExtras({ tab: "train", comparison: { ...plan, heat: display.now.comparison.heat } }));
  run.free();
  session.open(file, metrics.epoch + (metrics.status === "diverged" ? 1 : 0));
}
