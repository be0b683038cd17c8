// The Compare tab, and the same as a figure.

import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { OwnedTrial } from "../../engine/owned-trial.js";
import { experimentAt, type Outcome } from "../../engine/sweep/runner.js";
import { USUAL_EPOCHS } from "../../engine/sweep/sweep.js";
import { explainRefusal } from "../../i18n/explain.js";
import { type ComparisonRequest, isOutdated } from "../../state/comparison-request.js";
import { Box } from "../../ui/draw/surface.js";
import { linkNotice, notice } from "../../ui/notices.js";
import type { FigureOptions, Panel, Ui } from "../../ui/ui.js";
import { undoButtons } from "../../ui/undo-buttons.js";
import type { CompareUi } from "./compare-ui.js";
import type { Comparison } from "./comparison.js";
import { Gallery } from "./gallery.js";
import { heatMap } from "./heat-map.js";
import { messages } from "./messages/index.js";
import { planBar, TYPED } from "./plan-bar.js";
import { remarksOn } from "./remarks.js";
import { Results } from "./results.js";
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

/** Under this name the session keeps the refusal of a plan that was run. */
const RUN = "compare";

export class CompareView implements Panel {
  readonly #results: Results;
  readonly #curves: SpreadChart;
  readonly #heatBox: Box;
  readonly #tableBox: Box;
  readonly #gallery = new Gallery();
  /** What Run last asked for, and the results to fall back on if that is refused. */
  #asked: { request: ComparisonRequest | null; earlier: ComparisonRequest | null } | null = null;

  constructor(
    readonly refresh: () => void,
    readonly figure?: (ui: Ui) => FigureOptions,
  ) {
    this.#results = new Results(refresh);
    this.#curves = new SpreadChart(refresh);
    this.#heatBox = new Box(refresh);
    this.#tableBox = new Box(refresh);
  }

  advance({ session, display, trial }: Ui, milliseconds: number): boolean {
    const results = this.#results;
    const plan = display.now.comparison;
    if (this.figure && !display.now.ran && !plan.refusal) session.showComparison({ settings: trial.settings, plan });
    if (results.follow(display.now.ran)) this.#gallery.page = 0;
    if (results.refusal && this.#asked?.request === display.now.ran) {
      session.refuse(RUN, results.refusal);
      session.showComparison(this.#asked.earlier);
      results.follow(display.now.ran);
    }
    const { comparison } = results;
    if (comparison) comparison.chosen = display.now.group < comparison.sweep.groups.length ? display.now.group : 0;
    return comparison?.digest(milliseconds / 2) ?? false;
  }

  render(given: Ui) {
    const ui = { ...given, t: given.t.including(messages) };
    const { t, trial } = ui;
    const { comparison } = this.#results;
    const figure = this.figure?.(ui);
    const { tolerance, epochs } = trial.experiment.stop;
    const stops = t.say(tolerance ? "compare.stops" : "compare.noTolerance", {
      tolerance: tolerance ?? 0,
      epochs: epochs ?? USUAL_EPOCHS,
    });
    return html`<div class="compare ${figure ? "figure" : "tab"}">
      <div class="plan">${this.#controls(ui)}${figure ? undoButtons(ui) : nothing}${this.#status(ui)}</div>
      <div class="notices" role="status">${linkNotice(ui)}${this.#notice(ui)}</div>
      ${
        comparison?.groups.length && !this.#results.refusal
          ? this.#panels(ui, comparison, figure?.panels ?? COMPARE_PANELS.split(" "))
          : html`<div class="panel intro muted"><p>${t.say("compare.intro")}</p><p>${stops}</p></div>`
      }${figure?.footer}
    </div>`;
  }

  paint(ui: Ui, milliseconds: number): boolean {
    const { comparison } = this.#results;
    return comparison !== null && this.#gallery.paint(ui, comparison, milliseconds / 2);
  }

  free(): void {
    this.#results.free();
    this.#gallery.free();
  }

  #notice(ui: CompareUi) {
    const { t, session, display, trial } = ui;
    const { ran, comparison: plan } = display.now;
    const isStale = ran !== null && isOutdated(ran, { settings: trial.settings, plan });
    const own = [RUN, TYPED].includes(session.refused?.source ?? "") ? session.refused?.refusal : null;
    const refusal = own ?? plan.refusal ?? (isStale ? null : this.#results.refusal);
    if (refusal) return notice(explainRefusal(t, refusal), nothing, true);
    // A figure without a plan has no settings in sight that its results could be out of step with.
    const stale = isStale && !this.#results.refusal && (!this.figure || ui.offers("vary"));
    const remarks = [
      ...(stale ? [t.say("compare.stale")] : []),
      ...remarksOn(ui, this.#results.refusal ? null : this.#results.comparison),
    ];
    return remarks.length > 0 ? notice(remarks.join(" "), nothing) : nothing;
  }

  #controls(ui: CompareUi) {
    const { t, session, display } = ui;
    const { comparison } = this.#results;
    const press = () => {
      if (comparison?.isRunning) return comparison.job.cancel();
      // A box holds text that could not be read, so the plan is not the one that was meant.
      if (session.refused?.source === TYPED) return;
      const earlier = display.now.ran;
      session.runComparison();
      this.#asked = { request: display.now.ran, earlier };
    };
    const { sweep } = comparison ?? {};
    const isComplete = sweep && sweep.finished === sweep.outcomes.length;
    const hasPlan = ui.offers("vary");
    const button = html`<button class="primary" @click=${press}>${t.say(comparison?.isRunning ? "cancel" : "compare.run")}</button>`;
    return [hasPlan ? planBar(ui) : nothing, hasPlan || !isComplete ? button : nothing];
  }

  #status({ t, usePart, offers }: CompareUi) {
    const { comparison } = this.#results;
    if (!comparison || this.#results.refusal) return nothing;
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

  #panels(ui: CompareUi, comparison: Comparison, panels: readonly string[]) {
    const { groups, chosen, plan } = comparison;
    const choose = (group: number) => ui.display.set({ group });
    const open = this.figure ? undefined : (run: Outcome) => openInTrain(ui, comparison, run);
    const [curves, heatBox, gallery] = [this.#curves, this.#heatBox, this.#gallery];
    const panel = (name: string, inputs: unknown[], content: () => unknown) =>
      panels.includes(name)
        ? html`<section class="panel ${name}">${guard([groups, chosen, ui.t, ui.display.now, ...inputs], content)}</section>`
        : nothing;
    return html`<div class="results">
      ${panel("curves", [curves.box.width, curves.box.height], () => curves.render(ui, comparison))}
      ${panel("table", [this.#tableBox.width], () => summaryTable(ui, comparison, this.#tableBox, choose))}
    </div><div class="results">
      ${plan.varied.length > 1 ? panel("heatmap", [heatBox.width, heatBox.height], () => heatMap(ui, comparison, heatBox, choose)) : nothing}
      ${panel("gallery", [gallery.page], () => gallery.render(ui, comparison, choose, open))}
    </div>`;
  }
}

/** Replays the run to its end, so that Train has its whole history. The comparison stays in its tab. */
function openInTrain({ session, display }: Ui, { sweep }: Comparison, { index, metrics }: Outcome): void {
  const trial = OwnedTrial.start(experimentAt(sweep.work, index));
  const file = trial.save({});
  trial.free();
  session.open(file, { epoch: metrics.epoch + (metrics.status === "diverged" ? 1 : 0), display: display.now });
}
