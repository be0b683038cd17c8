import { html, nothing } from "lit";
import { ref } from "lit/directives/ref.js";
import { MOST_VALUES } from "../../state/comparison-plan.js";
import type { Box } from "../../ui/draw/surface.js";
import type { CompareUi } from "./compare-ui.js";
import type { Comparison } from "./comparison.js";
import { summaryRows } from "./statistics.js";

/** In a box narrower than this many em, up to `MOST_SIDEWAYS` groups are columns, so that no statistic is out of sight. */
const NARROW = 32;
const MOST_SIDEWAYS = 3;

export function summaryTable({ t }: CompareUi, comparison: Comparison, box: Box, choose: (group: number) => void) {
  const { groups, plan, chosen, slice } = comparison;
  const shown = groups.length > MOST_VALUES ? slice : [...groups.keys()];
  const [words = [], ...rows] = summaryRows(t, comparison, shown);
  const headings = words.map((heading) => heading.replace(/ (?=.$)/, "\u00a0"));
  const isSideways = box.width > 0 && box.width < NARROW * box.em && rows.length <= MOST_SIDEWAYS;
  const [ofGroup, ofStatistic] = isSideways ? ["col", "row"] : ["row", "col"];

  const heading = (statistic: number) => html`<th class="statistic" scope=${ofStatistic}>${headings[statistic]}</th>`;
  const cell = (place: number, statistic: number) => {
    const [group, text] = [shown[place] as number, rows[place]?.[statistic]];
    const kind = group === chosen && groups.length > 1 ? "chosen" : nothing;
    return statistic < plan.varied.length
      ? html`<th scope=${ofGroup} class=${kind} @click=${() => choose(group)}>${text}</th>`
      : html`<td class=${kind} @click=${() => choose(group)}>${text}</td>`;
  };
  const content = isSideways
    ? html`<tbody>${headings.map((_, statistic) => html`<tr>${heading(statistic)}${rows.map((_, place) => cell(place, statistic))}</tr>`)}</tbody>`
    : html`<thead><tr>${headings.map((_, statistic) => heading(statistic))}</tr></thead>
      <tbody>${rows.map((cells, place) => html`<tr>${cells.map((_, statistic) => cell(place, statistic))}</tr>`)}</tbody>`;
  const title = t.say("compare.summary");
  return html`<div class="heading"><h2>${title}</h2><span class="muted">${t.say("compare.summary.about")}</span></div>
    <div class="scroller ${isSideways ? "sideways" : ""}" tabindex="0" role="group" aria-label=${title} ${ref(box.watch)}><table>${content}</table></div>`;
}
