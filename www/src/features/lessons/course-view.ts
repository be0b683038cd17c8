// The Lessons tab: the contents, and one lesson or the gallery. Figures are the public element, as in the notes.

import { gallery, lessons } from "virtual:course";
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { createRef, ref } from "lit/directives/ref.js";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import messages from "../../../lessons/messages.json";
import type { BackpropLab } from "../../element/lab-element.js";
import { palettes } from "../../ui/draw/palette.js";
import { select, symbolButton } from "../../ui/inputs.js";
import { linkNotice } from "../../ui/notices.js";
import type { PartContext } from "../../ui/parts.js";
import type { Panel, Ui } from "../../ui/ui.js";
import { goalStatus } from "./goal-status.js";
import type { Lesson, StartingPoint } from "./types.js";

const GALLERY = "gallery";
const PAGES = [...lessons.map(({ id }) => id), GALLERY];

export class CourseView implements Panel {
  #figure: BackpropLab | undefined;
  /** The link to where each lesson's figure was left. */
  readonly #kept = new Map<string, string>();
  readonly #heading = createRef<HTMLElement>();
  /** The lesson whose explanation is open. Its comparisons train only then. */
  #explained = "";
  #hasTurned = false;

  constructor(readonly context: PartContext) {}

  render(ui: Ui) {
    const { t, display, session } = ui;
    const { say } = t.including(messages);
    // The lab's own run is out of sight here, and would take time from the lesson's.
    if (session.playback.isPlaying) session.pause();
    const index = Math.max(PAGES.indexOf(display.now.lesson), 0);
    const [page, lesson] = [PAGES[index], lessons[index]];
    const options = PAGES.map((value, i) => ({
      value,
      label: lessons[i] ? `${i + 1}. ${lessons[i].title[t.language]}` : say("gallery"),
    }));
    const turn = (label: "previous" | "next", to: string | undefined) =>
      symbolButton(label === "next" ? "→" : "←", say(label), () => this.#turnTo(ui, to ?? ""), !to);
    const notes = new URL(`notes-${t.language}.html`, this.context.scriptAddress);
    return html`<div class="course">
      <div class="contents">${turn("previous", PAGES[index - 1])}
        ${select(say("contents"), options, page, (lesson) => display.set({ lesson }))}${turn("next", PAGES[index + 1])}
        <span class="elsewhere">${lesson ? html`<button @click=${() => this.#turnTo(ui, GALLERY)}>${say("gallery")}</button>` : nothing}
          <a href=${notes.href} target="_blank" rel="noopener">${say("notes")}</a></span></div>
      <div class="notices" role="status">${linkNotice(session, t)}</div>
      ${keyed(page, lesson ? this.#lesson(ui, lesson) : this.#gallery(ui))}
    </div>`;
  }

  paint(): boolean {
    if (this.#hasTurned) this.#heading.value?.focus();
    this.#hasTurned = false;
    return false;
  }

  /** A figure that leaves the page frees its run, but only after this has been called. */
  readonly #follow = (figure?: Element): void => {
    const link = this.#figure?.currentLink();
    if (link) this.#kept.set(this.#figure?.getAttribute("lesson") ?? "", link);
    this.#figure = figure as BackpropLab | undefined;
  };

  #turnTo({ display }: Ui, lesson: string): void {
    this.#hasTurned = true;
    display.set({ lesson });
  }

  #lesson(ui: Ui, lesson: Lesson) {
    const { t, refresh } = ui;
    const { say } = t.including(messages);
    const text = lesson.text[t.language];
    const { labAddress } = this.context;
    // This part has its own copy of the palettes, so they are told apart by a colour.
    const [theme, lab] = [ui.palette.ink === palettes.dark.ink ? "dark" : "light", labAddress?.href ?? ""];
    const section = (name: "predict" | "try" | "goal", more: unknown = nothing) =>
      html`<div class=${name}><h3>${say(name)}</h3>${unsafeHTML(text[name])}${more}</div>`;
    const isExplained = this.#explained === lesson.id;
    const onToggle = ({ target }: Event) => {
      this.#explained = (target as HTMLDetailsElement).open ? lesson.id : "";
      refresh();
    };
    const comparisons = (isExplained ? lesson.comparisons : []).map(
      ({ link, panels }) =>
        html`<backprop-lab view="compare" link=${link} panels=${panels} lang=${t.language} theme=${theme} lab=${lab}></backprop-lab>`,
    );
    // A figure that is not in the page yet has no run, and tells of its first with `ready`.
    const figure = this.#figure?.getAttribute("lesson") === lesson.id ? this.#figure : undefined;
    const next = lessons[lessons.indexOf(lesson) + 1];
    const onChange = lesson.goal ? refresh : nothing;
    const reset = () => {
      this.#kept.delete(lesson.id);
      void this.#figure?.open("");
    };
    return html`<article class="lesson">
      <div class="reading"><h2 tabindex="-1" ${ref(this.#heading)}>${lesson.title[t.language]}</h2>
        ${unsafeHTML(text.introduction)}${section("predict")}</div>
      <div class="doing">${section("try")}
        <backprop-lab ${ref(this.#follow)} lesson=${lesson.id} link=${this.#kept.get(lesson.id) ?? nothing} lang=${t.language} theme=${theme} lab=${lab} @ready=${onChange} @change=${onChange}></backprop-lab>
        <button class="toggle reset" @click=${reset}>${say("reset")}</button></div>
      <div class="result">${lesson.goal ? section("goal", goalStatus(t, lesson, figure, labAddress)) : nothing}
        <details ?open=${isExplained} @toggle=${onToggle}><summary>${say("explain")}</summary>${unsafeHTML(text.explain)}
          ${next ? html`<p><button @click=${() => this.#turnTo(ui, next.id)}>${say("next")}: ${next.title[t.language]}</button></p>` : nothing}</details></div>
      ${comparisons.length > 0 ? html`<div class="starts"><h3>${say("starts")}</h3>${comparisons}</div>` : nothing}
    </article>`;
  }

  #gallery({ t, session }: Ui) {
    const { say } = t.including(messages);
    const card = ({ link, picture, title, why }: StartingPoint) =>
      html`<button class="card" @click=${() => session.open(link)}>${unsafeHTML(picture)}<span><b>${title[t.language]}</b>${why[t.language]}</span></button>`;
    const cards = (failing: boolean) =>
      html`<div class="cards">${gallery.filter(({ fails }) => fails === failing).map(card)}</div>`;
    return html`<article class="lesson starting-points"><h2 tabindex="-1" ${ref(this.#heading)}>${say("gallery")}</h2>
      <p>${say("gallery.about")}</p>${cards(false)}<h3>${say("gallery.fails")}</h3>${cards(true)}</article>`;
  }
}
