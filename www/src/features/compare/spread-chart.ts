// Each group's median error against the epoch, in a band that holds the middle half of its runs.

import { html, svg } from "lit";
import { ref } from "lit/directives/ref.js";
import { Chart, epochAxis, logAxis } from "../../ui/draw/chart.js";
import { Box } from "../../ui/draw/surface.js";
import { tabs, toggle } from "../../ui/inputs.js";
import type { CompareUi } from "./compare-ui.js";
import type { Comparison } from "./comparison.js";
import { limitOf, valueNames } from "./statistics.js";

const PARTS = ["train", "test"] as const;

export class SpreadChart {
  readonly box: Box;

  constructor(refresh: () => void) {
    this.box = new Box(refresh);
  }

  render({ t, display }: CompareUi, comparison: Comparison) {
    const { groups, drawn, plan, chosen } = comparison;
    const parts = PARTS.filter((part) => part === "train" || groups.some(({ testLoss }) => testLoss));
    const part = display.now.hasTestCurves && parts.includes("test") ? "test" : "train";
    const curves = drawn.map((group) =>
      (groups[group]?.curve ?? []).flatMap(({ epoch, [part]: spread }) => (spread ? { epoch, ...spread } : [])),
    );
    const { logEpochs } = display.now;
    const limit = Math.max(1, ...drawn.map((group) => limitOf(comparison, group)));
    const losses = curves.flat().flatMap(({ lower, median, upper }) => [lower, median, upper]);
    const up = logAxis(losses);
    // Errors often start just above a power of ten, which would leave the top decade empty.
    if (!losses.some((loss) => loss > up.high / 5)) up.high /= 5;
    const chart = new Chart(this.box, logEpochs ? epochAxis(limit, true) : { low: 0, high: limit, isLog: false }, up);
    const path = (points: number[][]) =>
      chart.curve(
        points,
        ([epoch = 0]) => epoch,
        ([, loss = 0]) => loss,
      );
    // A band runs along the top once a quarter have diverged, and a median ends once half have.
    const bands = curves.map((curve, series) => {
      const edge = (side: "lower" | "upper") => curve.map((point) => [point.epoch, point[side]]);
      return svg`<path class="band s${series}" d=${path([...edge("upper"), ...edge("lower").reverse()])}></path>`;
    });
    const medians = curves.map((curve, series) => {
      const points = curve.filter(({ median }) => median < Infinity).map(({ epoch, median }) => [epoch, median]);
      return svg`<path class="curve s${series}" d=${path(points)}></path>`;
    });
    const tick = (value: number) => t.tick(value);
    const show = (next: string) => display.set({ hasTestCurves: next === "test" });
    const options = parts.map((value) => ({ value, label: t.say(`compare.${value}Loss`) }));
    const title = t.say(`compare.${part}Loss`);
    const [first, second] = plan.varied.map(({ setting }) => t.say(setting.path));
    const keys = drawn.map(
      (group, series) =>
        html`<span><svg class="s${series}"><path class="curve" d="M0,4H26"></path></svg>${valueNames(t, comparison, group)[0]}</span>`,
    );
    return html`<div class="heading">${tabs(t.say("error"), options, part, show)}
        <span class="muted">${t.say("compare.bands")} ${toggle("log x", logEpochs, () => display.set({ logEpochs: !logEpochs }), t.say("logEpochs"))}</span></div>
      <div class="legend">${first && html`<span>${first}:</span>${keys}`}${second && html`<span>(${second}: ${valueNames(t, comparison, chosen)[1]})</span>`}</div>
      <div class="chart" ${ref(this.box.watch)}><svg role="img" aria-label="${title}: ${t.say("compare.bands")}">${
        this.box.width > 0 ? [chart.axes(tick, tick), bands, medians] : ""
      }</svg></div>`;
  }
}
