// Saves a comparison's tables and charts.

import { html, nothing } from "lit";
import { csv, csvFile, decimalMarkOf } from "../../../formats/csv.js";
import { groupRows, latexTable, markdownTable, runRows } from "../../../formats/sweep-tables.js";
import { adoptStyle, download, showDialog } from "../../../ui/dialog.js";
import type { PartContext } from "../../../ui/parts.js";
import { type LegendEntry, lineSample } from "../../export/captions.js";
import { chartPicture, onPaper } from "../../export/chart-picture.js";
import { pngFile, svgFile } from "../../export/picture.js";
import type { CompareExport } from "../compare-view.js";
import style from "./export.css?inline";
import { messages } from "./messages/index.js";

type Format = [label: string, extension: string, make: () => Blob | Promise<Blob>];

export function exportComparison(context: PartContext, argument: unknown): void {
  const { comparison, rows } = argument as CompareExport;
  const { t } = context.ui();
  const { say } = t.including(messages);
  const paths = comparison.plan.varied.map(({ setting }) => setting.path);
  const sheet = (cells: Parameters<typeof csv>[0]) => csvFile(csv(cells, decimalMarkOf(t.language)));
  const text = (contents: string) => new Blob([contents], { type: "text/plain;charset=utf-8" });

  const pictures = (name: string, across?: string): Format[] => {
    const panel = (context.outlet.getRootNode() as ShadowRoot).querySelector(`.compare .${name}`);
    const chart = panel?.querySelector<SVGSVGElement>(".chart svg");
    if (!panel || !chart) return [];
    const picture = () => {
      const legend = [...panel.querySelectorAll<HTMLElement>(".legend > span")].map(legendEntry);
      return chartPicture(chart, { title: chart.getAttribute("aria-label") ?? "", legend, across });
    };
    return [
      ["SVG", "svg", () => svgFile(picture())],
      ["PNG", "png", () => pngFile(picture())],
    ];
  };
  const files: [keyof typeof messages.en, Format[]][] = [
    ["runs", [["CSV", "csv", () => sheet(runRows(paths, comparison.sweep.runs()))]]],
    [
      "summary",
      [
        ["CSV", "csv", () => sheet(groupRows(paths, comparison.groups))],
        ["Markdown", "md", () => text(markdownTable(rows()))],
        ["LaTeX", "tex", () => text(latexTable(rows()))],
      ],
    ],
    ["curves", pictures("curves", say("epoch"))],
    ["heatmap", pictures("heatmap")],
  ];

  const row = ([name, formats]: (typeof files)[number]) =>
    html`<div class="compare-files"><span>${say(name)}</span>${formats.map(([label, extension, make]) => {
      const save = async () => {
        const file = await make();
        download(`comparison-${name}.${extension}`, file, file.type);
      };
      return html`<button aria-label="${say(name)}: ${label}" @click=${save}>${label}</button>`;
    })}</div>`;
  adoptStyle(context, style);
  showDialog(context, say("title"), () => [
    comparison.job.isCancelled ? html`<p class="refusal">${say("cancelled")}</p>` : nothing,
    files.filter(([, formats]) => formats.length > 0).map(row),
  ]);
}

function legendEntry(entry: HTMLElement): LegendEntry {
  const line = entry.querySelector("path");
  const sample = onPaper(entry, () => {
    const { stroke, strokeDasharray } = getComputedStyle(line ?? entry);
    return line ? lineSample(stroke, strokeDasharray.match(/[\d.]+/g)?.map(Number)) : undefined;
  });
  return { text: entry.textContent.trim(), sample };
}
