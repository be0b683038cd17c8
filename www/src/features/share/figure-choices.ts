// What the author has chosen for a figure: the tick boxes, and the attributes that they come to.

import { html, nothing } from "lit";
import { FIGURE_CONTROLS, FIGURE_PANELS } from "../../element/defaults.js";
import type { Attributes } from "../../formats/snippets.js";
import { MEASURES } from "../../state/display.js";
import { type Setting, settings } from "../../state/settings.js";
import { type Option, select } from "../../ui/inputs.js";
import type { Ui } from "../../ui/ui.js";
import type { share } from "./messages/en.js";

export type Say = (key: keyof typeof share, values?: Record<string, string | number>) => string;

const BUTTONS = ["play", "restart", "newWeights", "undo", "speed"] as const;
const TOOLS = ["step", "timeline", "zoom", "weights", "showTest", "showWrong", "hardColours"] as const;

export class FigureChoices {
  readonly #panels = new Set(FIGURE_PANELS);
  readonly #controls = new Set(FIGURE_CONTROLS);
  readonly #stepPanels = new Set<string>();
  readonly #options = new Set<string>();
  readonly #look = { lang: "", theme: "" };

  constructor(readonly onChange: () => void) {}

  get isFromStart(): boolean {
    return this.#options.has("fromStart");
  }

  /** Only what differs from the element's defaults. */
  attributes(view: string): Attributes {
    const controls = [
      ...FIGURE_CONTROLS.filter((control) => !this.#controls.has(control)).map((control) => `-${control}`),
      ...[...this.#controls].filter((control) => !FIGURE_CONTROLS.includes(control)),
    ];
    const panels = [...this.#panels].sort().join(" ") || "none";
    const given = {
      view,
      panels: view === "figure" && panels !== FIGURE_PANELS.join(" ") ? panels : "",
      controls: controls.join(" ").replaceAll("training.", ""),
      ...(view === "step" && { panels: [...this.#stepPanels].join(" ") }),
      ...this.#look,
    };
    const attributes = Object.fromEntries(Object.entries(given).filter(([, value]) => value));
    return this.#options.has("autoplay") ? { ...attributes, autoplay: "" } : attributes;
  }

  render(ui: Ui, say: Say, view: string) {
    const { t } = ui;
    const panels = [
      { value: "network", label: t.say("section.network") },
      ...(["boundary", "warp", "weightSpace", ...MEASURES] as const).map((value) => ({ value, label: t.say(value) })),
    ];
    const controls = [
      ...BUTTONS.map((value) => ({ value, label: t.say(value) })),
      ...TOOLS.map((value) => ({ value, label: say(`control.${value}`) })),
    ].filter(({ value }) => !ui.display.now.hidden.includes(value));
    const options = (["fromStart", "autoplay"] as const).map((value) => ({ value, label: say(value) }));
    const settingBoxes = (isWanted: (setting: Setting) => boolean) =>
      this.#boxes(this.#controls, settingOptions(ui, isWanted));
    const isUsual = ({ section, place }: Setting) => section === "learning" && !place;
    const themes = (["light", "dark"] as const).map((value) => ({ value, label: say(`theme.${value}`) }));
    const languages = [
      { value: "en", label: "English" },
      { value: "pl", label: "polski" },
    ];
    const menu = (name: "lang" | "theme", label: string, values: Option<string>[]) => {
      const choose = (value: string) => {
        this.#look[name] = value;
        this.onChange();
      };
      const all = [{ value: "", label: say("asPage") }, ...values];
      return html`<label class="menu">${label}${select(label, all, this.#look[name], choose)}</label>`;
    };

    const look = [menu("lang", t.say("language"), languages), menu("theme", say("theme"), themes)];

    if (view === "step") {
      const own = [
        { value: "boundary", label: t.say("boundary") },
        { value: "patterns", label: say("panel.patterns") },
      ];
      return html`${group(say("panels"), this.#boxes(this.#stepPanels, own))}
        ${group(say("options"), [this.#boxes(this.#options, options.slice(0, 1)), look])}`;
    }
    // A comparison always runs from the start, by itself, and has none of a single run's controls.
    if (view === "compare") {
      const own = (["vary", "export"] as const).map((value) => ({ value, label: say(`control.${value}`) }));
      return html`${group(say("controls"), this.#boxes(this.#controls, own))}${group(say("options"), look)}`;
    }
    return html`${view === "figure" ? group(say("panels"), this.#boxes(this.#panels, panels)) : nothing}
      ${group(say("controls"), this.#boxes(this.#controls, controls))}
      ${group(say("settings"), settingBoxes(isUsual))}
      <details><summary>${say("moreSettings")}</summary><div class="boxes">${settingBoxes((setting) => !isUsual(setting))}</div></details>
      ${group(say("options"), [this.#boxes(this.#options, options), look])}`;
  }

  #boxes(ticked: Set<string>, options: readonly Option<string>[]) {
    return options.map(({ value, label }) => {
      const flip = () => {
        if (!ticked.delete(value)) ticked.add(value);
        this.onChange();
      };
      return html`<label><input type="checkbox" .checked=${ticked.has(value)} @change=${flip}>${label}</label>`;
    });
  }
}

function group(legend: string, boxes: unknown) {
  return html`<fieldset><legend>${legend}</legend><div class="boxes">${boxes}</div></fieldset>`;
}

function settingOptions({ t, trial, display }: Ui, isWanted: (setting: Setting) => boolean): Option<string>[] {
  return settings
    .filter((setting) => isWanted(setting) && (setting.applies?.(trial.experiment) ?? true))
    .filter(({ path }) => !display.now.hidden.includes(path))
    .map(({ path }) => ({ value: path, label: t.say(path) }));
}
