import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import { type Section, type Setting, settings } from "../../state/settings.js";
import type { Ui } from "../ui.js";
import { isShown, settingRow } from "./setting-row.js";

const SECTIONS: readonly Section[] = ["data", "network", "learning", "stop"];

/** All that a list of settings depends on. Most frames change none of it. */
export function settingsInputs({ trial, session, display, t, palette }: Ui): unknown[] {
  return [session.experiment, trial.hasEditedStart, session.refused, display.now.help, display.now.hidden, t, palette];
}

export function settingRows(ui: Ui, rows: readonly Setting[]) {
  // Keyed, so that a row keeps its focus when another appears above it.
  return repeat(
    rows,
    ({ path }) => path,
    (setting) => settingRow(ui, setting),
  );
}

export function sidebar(ui: Ui) {
  return guard(
    [...settingsInputs(ui), ui.offers],
    () =>
      html`<aside class="sidebar" aria-label=${ui.t.say("settings")}>${hiddenControls(ui)}${SECTIONS.map((name) => section(ui, name))}</aside>`,
  );
}

function hiddenControls({ t, session, display }: Ui) {
  return display.now.hidden.length > 0
    ? html`<p class="hidden-controls muted">${t.say("hiddenByLink")}
      <button @click=${() => session.showHiddenControls()}>${t.say("showHidden")}</button></p>`
    : nothing;
}

function section(ui: Ui, name: Section) {
  const rows = settings.filter((setting) => setting.section === name && isShown(ui, setting));
  const [inView, folded] = [rows.filter(({ place }) => !place), rows.filter(({ place }) => place === "folded")];
  if (inView.length + folded.length === 0) return nothing;
  return html`<section>
    <div class="heading"><h2>${ui.t.say(`section.${name}`)}</h2><span class="muted">${summary(ui, name)}</span></div>
    ${settingRows(ui, inView)}
    ${name !== "stop" && folded.length > 0 ? html`<details><summary>${ui.t.say(`more.${name}`)}</summary>${settingRows(ui, folded)}</details>` : nothing}
  </section>`;
}

function summary({ t, trial }: Ui, name: Section): string {
  const { trainCount: train, testCount: test, widths } = trial.outline;
  if (name === "data") return test > 0 ? t.say("counts", { train, test }) : t.say("patterns", { count: train });
  const layers = widths.join("-").length > 9 ? t.say("layers", { count: widths.length - 1 }) : widths.join("-");
  return name === "network" ? `${layers} · ${t.say("weights", { count: trial.parameterCount })}` : "";
}
