import { html, nothing } from "lit";
import type { Comparison } from "../../state/comparison.js";
import { MOST_VALUES } from "../../state/comparison-plan.js";
import { summaryRows } from "../../state/comparison-statistics.js";
import type { Ui } from "../ui.js";

export function summaryTable({ t }: Ui, comparison: Comparison, choose: (group: number) => void) {
  const { groups, plan, chosen, slice } = comparison;
  const shown = groups.length > MOST_VALUES ? slice : [...groups.keys()];
  const [headings = [], ...rows] = summaryRows(t, comparison, shown);
  const title = t.say("compare.summary");
  const row = (cells: string[], group: number) =>
    html`<tr class=${group === chosen && groups.length > 1 ? "chosen" : nothing} @click=${() => choose(group)}>${cells.map(
      (cell, column) => (column < plan.varied.length ? html`<th scope="row">${cell}</th>` : html`<td>${cell}</td>`),
    )}</tr>`;
  return html`<div class="heading"><h2>${title}</h2><span class="muted">${t.say("compare.summary.about")}</span></div>
    <div class="scroller" tabindex="0" role="group" aria-label=${title}><table>
      <thead><tr>${headings.map((heading) => html`<th scope="col">${heading.replace(/ (?=.$)/, "\u00a0")}</th>`)}</tr></thead>
      <tbody>${rows.map((cells, index) => row(cells, shown[index] as number))}</tbody>
    </table></div>`;
}
