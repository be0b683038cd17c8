// One statistic over two settings: the first down the side, the second along the bottom.

import { html, nothing, svg } from "lit";
import { ref } from "lit/directives/ref.js";
import type { Varied } from "../../state/comparison-plan.js";
import type { Box } from "../../ui/draw/surface.js";
import { select } from "../../ui/inputs.js";
import type { CompareUi } from "./compare-ui.js";
import type { Comparison } from "./comparison.js";
import { limitOf, statisticsOf, statisticText, valueName } from "./statistics.js";

/** Of a label, in em. */
const LETTER = 0.5;

export function heatMap({ t, display }: CompareUi, comparison: Comparison, box: Box, choose: (group: number) => void) {
  const { groups, plan, columns, chosen } = comparison;
  const statistics = statisticsOf(groups);
  const statistic = statistics.find(({ name }) => name === display.now.heat) ?? statistics[0];
  if (!statistic) return nothing;
  const { kind, of } = statistic;

  // Errors and epochs span decades, and less of them is better.
  const merits = groups.map((group) => {
    const value = of(group) ?? Number.NaN;
    return kind === "share" ? value : -Math.log(value + 1e-12);
  });
  const known = merits.filter(Number.isFinite);
  const [worst, best] = [Math.min(...known), Math.max(...known)];

  const [down, across] = plan.varied as [Varied, Varied];
  const [sideNames = [], bottomNames = []] = plan.varied.map((varied) =>
    varied.values.map((value) => valueName(t, varied.setting, value)),
  );
  const { em } = box;
  const room = (names: string[]) => (LETTER * Math.max(...names.map(({ length }) => length)) + 0.5) * em;
  const [left, top, bottom] = [room(sideNames), 1.4 * em, box.height - 2.6 * em];
  const [width, height] = [(box.width - left) / columns, (bottom - top) / sideNames.length];
  const texts = groups.map((group, index) => statisticText(t, kind, of(group), limitOf(comparison, index)));
  const hasRoom = room(texts) < width && em < height;

  const cells = texts.map((text, group) => {
    const [x, y] = [left + width * (group % columns), top + height * Math.floor(group / columns)];
    const merit = merits[group] as number;
    const strength = Number.isFinite(merit) ? 0.08 + 0.47 * (best > worst ? (merit - worst) / (best - worst) : 0.5) : 0;
    return svg`<g @click=${() => choose(group)}><title>${text}</title>
      <rect class=${group === chosen ? "chosen" : nothing} x=${x + 1} y=${y + 1} width=${Math.max(width - 2, 1)} height=${Math.max(height - 2, 1)} fill-opacity=${strength}></rect>
      ${hasRoom ? svg`<text x=${x + width / 2} y=${y + height / 2}>${text}</text>` : nothing}</g>`;
  });
  const labels = (names: string[], every: number, draw: (name: string, middle: number) => unknown) =>
    names.map((name, index) => (index % Math.ceil(every) ? nothing : draw(name, index + 0.5)));
  const picture = svg`${cells}
    ${labels(sideNames, em / height, (name, row) => svg`<text class="up" x=${left - 0.3 * em} y=${top + height * row}>${name}</text>`)}
    ${labels(bottomNames, room(bottomNames) / width, (name, column) => svg`<text x=${left + width * column} y=${bottom + 0.7 * em}>${name}</text>`)}
    <text class="start" x="0" y=${0.6 * em}>${t.say(down.setting.path)}</text>
    <text x=${(left + box.width) / 2} y=${bottom + 1.9 * em}>${t.say(across.setting.path)}</text>`;

  const options = statistics.map(({ name }) => ({ value: name, label: t.say(`compare.${name}`) }));
  const show = (heat: string) => display.set({ heat });
  return html`<div class="heading">${select(t.say("compare.heat"), options, statistic.name, show)}<span class="muted">${t.say("compare.heat.about")}</span></div>
    <div class="chart" ${ref(box.watch)}><svg role="img" aria-label=${t.say(`compare.${statistic.name}`)}>${box.width > 0 ? picture : nothing}</svg></div>`;
}
