// The whole lab: the header, the settings, and the view of the chosen tab.

import { html, nothing } from "lit";
import { CompareView } from "../features/compare/compare-view.js";
import { LessonsView } from "../features/lessons/lessons-view.js";
import { StepView } from "../features/step/step-view.js";
import { TrainView } from "../features/train/train-view.js";
import { type Key, type Language, languages } from "../i18n/translator.js";
import type { Theme } from "../ui/draw/palette.js";
import { palettes } from "../ui/draw/palette.js";
import { icon, tabs } from "../ui/inputs.js";
import { scriptAddress } from "../ui/parts.js";
import { sidebar } from "../ui/settings/sidebar.js";
import type { Panel, Ui } from "../ui/ui.js";

/** Each needs a `tab.NAME` message. */
const TABS = {
  train: TrainView,
  step: StepView,
  compare: CompareView,
  lessons: LessonsView,
} satisfies Record<string, new (refresh: () => void) => Panel>;
type Tab = keyof typeof TABS;

/** The buttons in the header. Each runs the part of its name, and needs a message of that name. An inlined script has no parts. */
const ACTIONS: readonly Key[] = ["open", "export", "share"];

export interface Preferences {
  setLanguage(language: Language): void;
  setTheme(theme: Theme): void;
}

export class LabView implements Panel {
  readonly #views: Partial<Record<Tab, Panel>> = {};

  constructor(
    readonly refresh: () => void,
    readonly preferences: Preferences,
  ) {}

  #tab({ display }: Ui): Tab {
    return Object.hasOwn(TABS, display.now.tab) ? (display.now.tab as Tab) : "train";
  }

  #view(ui: Ui): Panel {
    const tab = this.#tab(ui);
    this.#views[tab] ??= new TABS[tab](this.refresh);
    return this.#views[tab];
  }

  render(ui: Ui) {
    return html`<div class="lab">${this.#header(ui)}${this.#view(ui).render(ui)}${this.#tab(ui) === "lessons" ? nothing : sidebar(ui)}</div>`;
  }

  #header(ui: Ui) {
    const { t, display } = ui;
    const isDark = ui.palette === palettes.dark;
    const views = (Object.keys(TABS) as Tab[])
      .filter((tab) => scriptAddress || tab !== "lessons")
      .map((value) => ({ value, label: t.say(`tab.${value}`) }));
    const tongues = languages.map((value) => ({ value, label: value.toUpperCase() }));
    // The lab's own run is out of sight among the lessons, so there is nothing to export.
    const isOffered = (name: Key) =>
      scriptAddress && ui.offers(name) && !(name === "export" && this.#tab(ui) === "lessons");
    return html`<header>
      <h1>Backprop Lab</h1>
      <nav>${views.length > 1 ? tabs(t.say("views"), views, this.#tab(ui), (tab) => display.set({ tab })) : nothing}</nav>
      <div class="actions">
        ${tabs(t.say("language"), tongues, t.language, (language) => this.preferences.setLanguage(language))}
        <button class="symbol" aria-label=${t.say("darkTheme")} title=${t.say("darkTheme")} aria-pressed=${isDark}
          @click=${() => this.preferences.setTheme(isDark ? "light" : "dark")}>${icon("moon")}</button>
        ${ACTIONS.filter(isOffered).map((name) => html`<button @click=${() => ui.usePart(name)}>${t.say(name)}</button>`)}
      </div>
    </header>`;
  }

  paint(ui: Ui, milliseconds: number): boolean {
    return this.#view(ui).paint?.(ui, milliseconds) ?? false;
  }

  free(): void {
    for (const view of Object.values(this.#views)) view.free?.();
  }
}
