// Step through: one pattern, followed through the network number by number.

import { html, nothing } from "lit";
import { createRef, ref } from "lit/directives/ref.js";
import { DIGITS } from "../../state/walk-options.js";
import { select, toggle } from "../../ui/inputs.js";
import { linkNotice, notices } from "../../ui/notices.js";
import { scriptAddress } from "../../ui/parts.js";
import type { Panel, Ui } from "../../ui/ui.js";
import type { FigureOptions } from "../train/figure-view.js";
import { FormulaCard } from "./formula-card.js";
import { messages, type StepKey } from "./messages/index.js";
import { PatternTable } from "./pattern-table.js";
import { StepDiagram } from "./step-diagram.js";
import { StepPlot } from "./step-plot.js";
import type { StepUi } from "./step-ui.js";
import { Walk } from "./walk.js";
import { formulaAt } from "./working/formulas.js";
import { STAGES } from "./working/itinerary.js";
import { numberText } from "./working/numbers.js";

const BEAT_MILLISECONDS = 1500;
/** Each is a control, a message, and a dialog of the `step` part. */
const TOOLS = ["examples", "matrices", "solution"] as const;

export class StepView implements Panel {
  readonly #diagram: StepDiagram;
  readonly #plot: StepPlot;
  readonly #card = new FormulaCard();
  readonly #table = new PatternTable();
  readonly #walk = new Walk((ui) => this.#plot.rememberBoundary(ui));
  readonly #root = createRef<HTMLElement>();
  #ui!: StepUi;
  #beat: ReturnType<typeof setTimeout> | undefined;
  #wasAsking = "";
  #hadFocus = false;

  /** With `figure`, it is the compact form. */
  constructor(
    readonly refresh: () => void,
    readonly figure?: () => FigureOptions,
  ) {
    this.#diagram = new StepDiagram(refresh);
    this.#plot = new StepPlot(refresh);
  }

  render(given: Ui) {
    const walk = this.#walk;
    const { session, display } = given;
    const t = given.t.including(messages);
    // The link from a figure to the full lab opens on this tab.
    if (display.now.tab !== "step") display.set({ tab: "step" });
    walk.follow(given);
    const formula = formulaAt(walk.terms, walk.focus);
    if (!formula.answer) walk.isAsking = false;
    const ui = { ...given, t, walk, formula, number: (value: number) => numberText(t, value, walk.options.digits) };
    this.#ui = ui;
    this.#hadFocus = this.#root.value?.matches(":focus-within") ?? false;
    const { panels = ["boundary", "patterns"], footer } = this.figure?.() ?? {};
    const light = ({ target }: Event) =>
      walk.light((target as Element).closest("[data-place]")?.getAttribute("data-place") ?? "");
    return html`<div class="walk ${this.figure ? "alone" : ""}" ${ref(this.#root)} tabindex="-1" @keydown=${this.#onKey} @pointerover=${light} @focusin=${light}>
      ${this.#controls(ui)}
      ${ui.trial.status === "diverged" ? notices(ui) : html`<div class="notices" role="status">${linkNotice(session, t)}</div>`}
      <div class="work"><section class="panel net" aria-label=${t.say("section.network")}>${stages(ui)}${this.#diagram.render(ui)}</section>${this.#card.render(ui)}</div>
      <div class="aside">${panels.includes("boundary") ? this.#plot.render(ui) : nothing}${panels.includes("patterns") ? this.#table.render(ui) : nothing}${tools(ui)}</div>${footer}
    </div>`;
  }

  #controls(ui: StepUi) {
    const { t, walk, trial } = ui;
    const { digits, byUnit, isPractice } = walk.options;
    const { trainCount } = trial.outline;
    const move = (label: StepKey, action: () => void, kind = "", isOff = false) =>
      html`<button class=${kind} aria-disabled=${isOff} @click=${() => this.#byHand(action)}>${t.say(label)}</button>`;
    const strides = [false, true].map((value) => ({ value, label: t.say(value ? "step.byUnit" : "step.byLayer") }));
    const counts = DIGITS.map((value) => ({ value, label: t.say("step.digitCount", { count: value }) }));
    const practise = () => {
      walk.reveal();
      walk.set({ isPractice: !isPractice });
    };
    return html`<div class="transport">
      ${move("step.back", () => walk.back(), "", walk.at + walk.step === 0)}${move("step.next", () => walk.next(), "primary next")}
      ${move(walk.isTaken ? "step.nextPattern" : "step.finish", () => this.#finish())}
      ${toggle(t.say("step.animate"), this.#beat !== undefined, () => (this.#beat ? this.#byHand() : this.#animate()))}
      ${toggle(t.say("step.practice"), isPractice, () => this.#byHand(practise))}
      ${isPractice ? nothing : select(t.say("step.stride"), strides, byUnit, (byUnit) => walk.set({ byUnit }))}
      ${select(t.say("step.digits"), counts, digits, (digits) => walk.set({ digits }))}
      <div class="counter"><span class="muted">${t.say("epoch")}</span><strong>${t.exact(walk.epoch)}</strong>
        <span class="muted">+ ${t.say("patternOf", { position: walk.position + 1, count: trainCount })}</span></div>
    </div>`;
  }

  #finish(): void {
    const walk = this.#walk;
    if (walk.isTaken) walk.next();
    else walk.goTo(walk.itinerary.last);
  }

  #byHand(action?: () => void): void {
    clearTimeout(this.#beat);
    this.#beat = undefined;
    action?.();
    this.refresh();
  }

  /** Plays to the end of the pattern. */
  #animate(): void {
    this.#walk.next();
    const onBeat = () => (this.#walk.isTaken || !this.#root.value?.isConnected ? this.#byHand() : this.#animate());
    this.#beat = setTimeout(onBeat, BEAT_MILLISECONDS);
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    const walk = this.#walk;
    const actions: Record<string, () => void> = {
      ArrowRight: () => walk.next(),
      ArrowLeft: () => walk.back(),
      Home: () => walk.goTo(0),
      End: () => walk.goTo(walk.itinerary.last),
    };
    const action = actions[event.key];
    const isTaken = event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey;
    if (!action || isTaken || (event.target as Element).matches("input, select")) return;
    // A slide show around a figure must not turn its page.
    event.preventDefault();
    event.stopPropagation();
    this.#byHand(action);
  };

  paint(_: Ui, milliseconds: number): boolean {
    const [ui, walk, root] = [this.#ui, this.#walk, this.#root.value];
    const asking = walk.isAsking ? `${walk.step} ${walk.at}` : "";
    // The keys go on working when the control in focus has gone, and in practice Enter alone leads on.
    if (this.#hadFocus && (asking !== this.#wasAsking || !root?.matches(":focus-within"))) {
      root?.querySelector<HTMLElement>(asking ? ".answer input" : ".next")?.focus({ preventScroll: !asking });
    }
    this.#wasAsking = asking;
    // Halfway through a move, the run is not at the moment on screen.
    return (
      walk.isBusy ||
      [this.#plot.paint(ui, 0.7 * milliseconds), this.#diagram.paint(ui, 0.3 * milliseconds)].includes(true)
    );
  }

  free(): void {
    clearTimeout(this.#beat);
    this.#walk.free();
    this.#diagram.free();
    this.#plot.free();
  }
}

function stages({ t, walk }: StepUi) {
  const [now] = walk.spot;
  return html`<div class="stages">${STAGES.map(
    (name, stage) =>
      html`<button class=${stage <= now ? "reached" : ""} aria-current=${stage === now ? "step" : nothing} title=${t.say(`stage.${name}.long`)}
        @click=${() => walk.goTo(walk.itinerary.startOf(stage))}>${stage + 1} <span>${t.say(`stage.${name}`)}</span></button>`,
  )}</div>`;
}

function tools(ui: StepUi) {
  const offered = scriptAddress ? TOOLS.filter(ui.offers) : [];
  const open = (tool: string) => () => ui.usePart("step", { tool, walk: ui.walk });
  return offered.length > 0
    ? html`<div class="tools">${offered.map((tool) => html`<button @click=${open(tool)}>${ui.t.say(`step.${tool}`)}</button>`)}</div>`
    : nothing;
}
