import { html, nothing } from "lit";
import { MEASURES, type Measure } from "../../state/display.js";
import { Box } from "../draw/surface.js";
import { tabs, toggle } from "../inputs.js";
import type { Panel, Ui } from "../ui.js";
import { gradientChart, weightHistogram } from "./bar-charts.js";
import { confusionMatrices } from "./confusion.js";
import { CurveChart } from "./curve-chart.js";

export class MeasuresPanel implements Panel {
  readonly #curves: CurveChart;
  readonly #bars: Box;

  constructor(refresh: () => void) {
    this.#curves = new CurveChart(refresh);
    this.#bars = new Box(refresh);
  }

  render(ui: Ui) {
    const { t, display } = ui;
    const available = MEASURES.filter((measure) => applies(ui, measure));
    const measure = available.includes(display.now.measure) ? display.now.measure : "error";
    const options = available.map((value) => ({ value, label: t.say(value) }));
    const flag = (name: "logError" | "logEpochs", text: string) =>
      toggle(text, display.now[name], () => display.set({ [name]: !display.now[name] }), t.say(name));
    return html`<section class="panel measures" aria-label=${t.say("measures")}>
      <div class="heading">${tabs(t.say("measures"), options, measure, (measure) => display.set({ measure }))}
        <div class="legend">${measure === "error" ? flag("logError", "log y") : nothing}${measure === "error" || measure === "accuracy" ? flag("logEpochs", "log x") : nothing}</div>
      </div>
      ${this.show(ui, measure)}
    </section>`;
  }

  /** One measurement, with no frame round it. */
  show(ui: Ui, measure: Measure) {
    if (measure === "gradients") return gradientChart(ui, this.#bars);
    if (measure === "histogram") return weightHistogram(ui, this.#bars);
    return measure === "confusion" ? confusionMatrices(ui) : this.#curves.render(ui, measure);
  }
}

export function applies({ trial }: Ui, measure: Measure): boolean {
  if (measure === "accuracy") return trial.experiment.data.task === "classification";
  return measure !== "confusion" || trial.outline.classes > 0;
}
