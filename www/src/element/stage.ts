// One element's life between being connected and being removed: its session, its views and its frames.

import { html, nothing, render } from "lit";
import type { Lab } from "../engine/lab.js";
import { type Animated, cancelFrame, requestFrame } from "../engine/scheduler.js";
import { wholeScript } from "../engine/script-source.js";
import { isLabError } from "../engine/types.js";
import { attributeOf } from "../features/lessons/figures.js";
import { Translator } from "../i18n/translator.js";
import { Display } from "../state/display.js";
import { Session } from "../state/session.js";
import type { Trial } from "../state/trial.js";
import { vars } from "../ui/directives.js";
import { customProperties, palettes, type Theme } from "../ui/draw/palette.js";
import { linkNotice } from "../ui/notices.js";
import { loadPart, scriptAddress, sharedViews } from "../ui/parts.js";
import { summaryOf } from "../ui/readings.js";
import type { Panel, Ui } from "../ui/ui.js";
import { controlFilter, labAddress, languageOf, themeOf } from "./attributes.js";
import { darkSystem, watchHost } from "./host-guards.js";
import { LabView } from "./lab-view.js";
import { watchForTables } from "./table-drop.js";
import { figureView, labView } from "./view-choice.js";

/** While training, pictures get this share of a frame's time. */
const PICTURE_SHARE = 0.2;
/** Numbers that change more often than this cannot be read, and laying them out takes time from training. */
const TEXT_MILLISECONDS = 75;
/** For the work that follows an action, and again for its pictures. The rest is left to the next frame. */
const ANSWER_MILLISECONDS = 2;

export class Stage implements Animated {
  readonly session: Session;
  readonly display: Ui["display"] = new Display(() => this.refresh());
  readonly #lifetime = new AbortController();
  readonly #outlet = document.createElement("div");
  #ui: Ui | null = null;
  #view!: Panel;
  #look!: Pick<Ui, "t" | "offers"> & { theme: Theme; view: string };
  #isVisible = false;
  #isPrinting = false;
  #screenWidth = 0;
  #trialId = 0;
  #renderAfter = 0;
  /** What rendering and painting took lately, which training must leave free. */
  #drawTime = 3;

  /** `afterFrame` is called whenever anything may have changed. */
  constructor(
    readonly element: HTMLElement,
    readonly root: ShadowRoot,
    lab: Lab,
    readonly afterFrame: () => void,
  ) {
    this.session = new Session(lab, this.refresh, (run) => {
      this.display.readExtras(run.extras);
      this.readAttributes();
    });
    this.readAttributes();
    const { signal } = this.#lifetime;
    const onVisibility = (isVisible: boolean) => {
      this.#isVisible = isVisible;
      this.refresh();
    };
    watchHost(
      element,
      { onVisibility, onColours: () => this.readAttributes(), onPrint: (isOn) => this.#print(isOn) },
      signal,
    );
    for (const type of ["pointerdown", "pointermove", "keydown"]) {
      element.addEventListener(type, () => this.session.playback.noteAttention(), { signal, passive: true });
    }
    watchForTables(
      element,
      () => this.#takesTables,
      (table) => this.#usePart("import", table),
      signal,
    );
    // A box that was being typed in goes back to the true value.
    root.addEventListener("focusout", () => this.readAttributes(), { signal });
    const onAction = ({ type, target }: Event) => {
      // A checkbox's click comes before its change, which rendering would undo.
      if (type !== "click" || !(target instanceof HTMLInputElement)) queueMicrotask(() => this.#answer());
    };
    for (const type of ["click", "change", "keydown"]) root.addEventListener(type, onAction, { signal });
  }

  readonly refresh = (): void => {
    this.#renderAfter = 0;
    if (!this.#lifetime.signal.aborted) requestFrame(this);
  };

  readonly #usePart = (name: string, argument?: unknown): void => {
    const ui = () => ({ ...(this.#ui as Ui), trial: this.session.trial as Trial });
    const { element } = this;
    const context = {
      ui,
      element,
      views: sharedViews,
      outlet: this.#outlet,
      scriptAddress,
      wholeScript,
      labAddress: labAddress(element),
    };
    loadPart(name).then(
      (part) => this.session.trial && part(context, argument),
      () => this.session.refuse("open", { code: "missingPart", field: `parts/${name}.js` }),
    );
  };

  /** A part's dialog deals with what is dropped on it. */
  get #takesTables(): boolean {
    return this.#view instanceof LabView && this.#look.offers("import") && !this.#outlet.firstChild;
  }

  readAttributes(): void {
    const { element } = this;
    const view = attributeOf(element, "view") ?? "";
    const isFigure = view !== "" && view !== "full";
    if (view !== this.#look?.view) {
      this.#view?.free?.();
      this.#view = isFigure ? figureView(view, this) : labView(this);
    }
    const language = languageOf(element, isFigure);
    this.#look = {
      view,
      t: this.#look?.t.language === language ? this.#look.t : new Translator(language),
      theme: themeOf(element, isFigure, darkSystem.matches),
      offers: controlFilter(attributeOf(element, "controls"), isFigure, this.display.now.hidden),
    };
    this.refresh();
  }

  get t(): Translator {
    return this.#look.t;
  }

  /** The link to the present moment, or null if there is none or only a file could hold it. */
  link(): string | null {
    try {
      return this.session.trial?.run.link(this.display.toExtras()) ?? null;
    } catch (error) {
      if (isLabError(error)) return null;
      throw error;
    }
  }

  frame(milliseconds: number, elapsed: number, overtime: number): boolean {
    const { session } = this;
    const workTime = session.playback.isBusy
      ? Math.max(milliseconds - this.#drawTime, 0.3 * milliseconds) + overtime
      : milliseconds;
    const isWorking = session.work(workTime, elapsed, this.#isVisible);
    const start = performance.now();
    const isDrawing = this.#draw(session.playback.isBusy ? PICTURE_SHARE * milliseconds : 0.7 * milliseconds);
    if (session.playback.isBusy) this.#drawTime += 0.1 * (performance.now() - start - this.#drawTime);
    this.afterFrame();
    // Out of sight, one rough picture is drawn, for printing, and then nothing more.
    return isWorking || (isDrawing && this.#isVisible);
  }

  free(): void {
    this.#lifetime.abort();
    cancelFrame(this);
    render(nothing, this.root);
    this.#view.free?.();
    this.session.free();
  }

  /** Controls act on the state that they were rendered with, and the next action may well come before a slow frame. */
  #answer(): void {
    if (this.#renderAfter > 0 || this.#lifetime.signal.aborted) return;
    this.session.work(ANSWER_MILLISECONDS, 0, this.#isVisible);
    this.#draw(ANSWER_MILLISECONDS);
  }

  /** Renders and paints. Returns whether a picture is unfinished. */
  #draw(milliseconds: number): boolean {
    const { session, display } = this;
    const { t, offers } = this.#look;
    const theme = this.#isPrinting ? "light" : this.#look.theme;
    const palette = palettes[theme];
    const { trial } = session;
    trial?.lookAt(display.now.slice);
    if (trial && trial.id !== this.#trialId) display.followNewRun(trial);
    this.#trialId = trial?.id ?? 0;
    const ui: Ui | null = trial && {
      session,
      trial,
      display,
      t,
      palette,
      offers,
      refresh: this.refresh,
      usePart: this.#usePart,
    };
    this.#ui = ui;
    if (ui?.trial.isMoving && performance.now() < this.#renderAfter)
      return this.#view.paint?.(ui, milliseconds) ?? false;
    this.#renderAfter = performance.now() + TEXT_MILLISECONDS;
    const content = ui
      ? html`${this.#view.render(ui)}<p class="unseen" aria-live="polite">${ui.trial.isMoving ? "" : summaryOf(ui)}</p>`
      : html`<div role="status">${linkNotice(session, t)}</div>`;
    render(
      html`<div class="root" lang=${t.language} ${vars({ ...customProperties(palette), scheme: theme, "screen-width": `${this.#screenWidth || 700}px` })}>${content}${this.#outlet}</div>`,
      this.root,
    );
    return (ui && this.#view.paint?.(ui, milliseconds)) ?? false;
  }

  /** No frame comes between this event and the paper, so the work is finished here, within reason. */
  #print(isPrinting: boolean): void {
    this.#isPrinting = isPrinting;
    this.#screenWidth = this.element.offsetWidth;
    const deadline = performance.now() + (isPrinting ? 500 : 0);
    while (performance.now() < deadline && [this.session.work(50, 0, false), this.#draw(50)].includes(true));
    // Chromium would replay these drawings on the paper, where clearing paints white. Writing a pixel stops that.
    for (const canvas of isPrinting ? this.root.querySelectorAll("canvas") : []) {
      const context = canvas.getContext("2d");
      context?.putImageData(context.getImageData(0, 0, 1, 1), 0, 0);
    }
    this.refresh();
  }
}
