// The training patterns, a page at a time. Choosing one presents it.

import { html, nothing } from "lit";
import { range } from "../../engine/range.js";
import { inputSymbol } from "../../state/setting-names.js";
import { symbolButton } from "../../ui/inputs.js";
import type { StepUi } from "./step-ui.js";

const [ROWS, MOST_NUMBERS] = [5, 4];

export function patternAt({ trial }: Pick<StepUi, "trial">, pattern: number) {
  return { pattern, ...trial.core.patternRow(pattern) };
}

export class PatternTable {
  #first = 0;
  #followed = "";

  render(ui: StepUi) {
    const { t, trial, walk } = ui;
    const { trainCount, inputs } = trial.outline;
    const { number, pattern: presented } = walk.terms.trace.summary;
    const key = `${trial.id} ${number}`;
    if (key !== this.#followed && number !== null) this.#first = number - (number % ROWS);
    this.#followed = key;
    const first = this.#first < trainCount ? this.#first : 0;
    const page = trial.read("patterns", 0, () => new Map<number, ReturnType<typeof readPage>>());
    const rows = page.get(first) ?? readPage(ui, first);
    page.set(first, rows);

    const list = (texts: string[]) =>
      texts.slice(0, MOST_NUMBERS).join("; ") + (texts.length > MOST_NUMBERS ? "; …" : "");
    const numbers = (values: number[]) => list(values.map(ui.number));
    // Several classes' outputs, with all their digits, would take a line each.
    const isCode = trial.outline.classes > 0 && trial.outline.widths.at(-1) !== 1;
    const answers = (values: number[]) => (isCode ? list(values.map((value) => t.fixed(value, 2))) : numbers(values));
    const turn = (symbol: string, label: string, by: number) =>
      symbolButton(
        symbol,
        label,
        () => {
          this.#first = first + by;
          ui.refresh();
        },
        first + by < 0 || first + by >= trainCount,
      );
    const names = list(range(inputs, 1).map((i) => inputSymbol(`x${i}`, trial.experiment.data.names.inputs)));
    return html`<section class="panel patterns" aria-label=${t.say("step.patterns")}>
      <div class="heading"><h2>${t.say("step.patterns")}</h2>${
        trainCount > ROWS
          ? html`<span class="muted">${turn("‹", t.say("step.earlierPatterns"), -ROWS)}${first + 1}–${first + rows.length} / ${t.exact(trainCount)}${turn("›", t.say("step.laterPatterns"), ROWS)}</span>`
          : nothing
      }</div>
      <div class="scroll"><table><thead><tr><th>${names}</th><th>${t.say("step.target")}</th><th>${t.say("probe.output")}</th><th>ξ</th></tr></thead>
      <tbody>${rows.map(({ pattern, input, target, output, error }) => {
        const isPresent =
          number === null
            ? String([input, target]) === String([presented.input, presented.target])
            : pattern === number;
        const isSecret = isPresent && walk.options.isPractice && !walk.isTaken;
        return html`<tr class=${isPresent ? "present" : ""} @click=${() => walk.present(input, target)}>
          <td><button aria-pressed=${isPresent}>${numbers(input)}</button></td><td>${numbers(target)}</td>
          <td class=${isCode ? "code" : ""}>${isSecret ? "?" : answers(output)}</td><td>${isSecret ? "?" : ui.number(error)}</td></tr>`;
      })}</tbody></table></div>
    </section>`;
  }
}

function readPage(ui: StepUi, first: number) {
  const { run, outline } = ui.trial;
  const rows = range(Math.min(ROWS, outline.trainCount - first), first).map((pattern) => patternAt(ui, pattern));
  const outputs = run.predict(rows.map(({ input }) => input));
  return rows.map((row, i) => ({ ...row, output: outputs[i] as number[] }));
}
