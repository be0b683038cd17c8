// The numbers above the curves, and the names of the ghosts below them.

import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Sample } from "../../state/curves.js";
import { settingPhrase } from "../../state/setting-names.js";
import { differences } from "../../state/settings.js";
import { symbolButton } from "../inputs.js";
import type { Ui } from "../ui.js";

/** The present scores, or those of the sample under the pointer. */
export function curveLegend({ t, trial }: Ui, kind: "error" | "accuracy", pointed: Sample | undefined) {
  const { train, test } = trial.metrics ?? {};
  const isError = kind === "error";
  const write = (value: number | null | undefined) =>
    typeof value !== "number" ? "…" : isError ? t.measured(value) : t.percent(value);
  const entry = (name: "train" | "test" | "worst", value: number | null | undefined) =>
    html`<span class=${name} title=${name === "worst" ? t.say("worst.help") : nothing}><i class="key ${name}"></i>${t.say(name)} <strong>${write(value)}</strong></span>`;
  return html`<div class="legend scores">
    ${entry("train", isError ? (pointed?.trainLoss ?? train?.loss) : (pointed?.trainAccuracy ?? train?.accuracy))}
    ${trial.outline.testCount > 0 ? entry("test", isError ? (pointed?.testLoss ?? test?.loss) : (pointed?.testAccuracy ?? test?.accuracy)) : nothing}
    ${pointed ? html`<span>${t.say("epoch")} <strong>${t.exact(pointed.epoch)}</strong></span>` : isError ? entry("worst", train?.worst) : nothing}
  </div>`;
}

/** Each ghost is named by how it differs from the present run. */
export function ghostLegend({ t, trial, session }: Ui) {
  return guard([session.ghosts, trial.experiment, t], () => {
    if (session.ghosts.length === 0) return nothing;
    const names = session.ghosts.map(({ experiment }) => {
      const phrases = differences(experiment, trial.experiment).map((setting) => settingPhrase(t, setting, experiment));
      return phrases.length > 2 ? `${phrases.slice(0, 2).join(", ")}…` : phrases.join(", ") || t.say("earlierRun");
    });
    return html`<div class="legend ghosts">${names.map((name, i) => html`<span title=${name}><i class="key ghost g${i}"></i>${name}</span>`)}
      ${symbolButton("×", t.say("clearGhosts"), () => session.clearGhosts())}</div>`;
  });
}
