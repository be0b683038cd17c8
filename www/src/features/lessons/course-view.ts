// The Lessons tab: the contents, and one lesson or the gallery.

import { gallery, lessons } from "virtual:course";
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { createRef, ref } from "lit/directives/ref.js";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import messages from "../../../lessons/messages.json";
import { GALLERY } from "../../state/place.js";
import type { Session } from "../../state/session.js";
import { palettes } from "../../ui/draw/palette.js";
import { select, symbolButton } from "../../ui/inputs.js";
import type { Frame, Ui } from "../../ui/ui.js";
import { checkGoal, type Verdict } from "./goal.js";
import { goalStatus } from "./goal-status.js";
import type { Course } from "./lessons-view.js";
import type { Lesson, StartingPoint } from "./types.js";

const PAGES = [...lessons.map(({ id }) => id), GALLERY];

export class CourseView implements Course {
  readonly #heading = createRef<HTMLElement>();
  #hasTurned = false;
  #checkedMoment = 0;

  constructor(readonly scriptAddress: string) {}

  /** A goal that is met stays met, whatever is tried afterwards. */
  advance({ session, trial }: Ui): void {
    if (trial.isMoving || !trial.isMeasured || trial.moment === this.#checkedMoment) return;
    this.#checkedMoment = trial.moment;
    const link = verdictOn(session)?.isMet && session.link();
    if (link) session.remember({ metGoals: { ...session.memory.metGoals, [session.name]: link } });
  }

  render(frame: Frame, figure: unknown) {
    const { t, session } = frame;
    const { say } = t.including(messages);
    const index = PAGES.indexOf(session.name || GALLERY);
    const [page, lesson] = [PAGES[index], lessons[index]];
    const options = PAGES.map((value, i) => {
      const tick = session.memory.metGoals[value] ? " ✓" : "";
      return { value, label: lessons[i] ? `${i + 1}. ${lessons[i].title[t.language]}${tick}` : say("gallery") };
    });
    const turn = (label: "previous" | "next", to: string | undefined) =>
      symbolButton(label === "next" ? "→" : "←", say(label), () => this.#turnTo(frame, to ?? ""), !to);
    const notes = new URL(`notes-${t.language}.html`, this.scriptAddress);
    return html`<div class="course">
      <div class="contents">${turn("previous", PAGES[index - 1])}
        ${select(say("contents"), options, page, (lesson) => session.goTo({ lesson }))}${turn("next", PAGES[index + 1])}
        <span class="elsewhere">${lesson ? html`<button @click=${() => this.#turnTo(frame, GALLERY)}>${say("gallery")}</button>` : nothing}
          <a href=${notes.href} target="_blank" rel="noopener">${say("notes")}</a></span></div>
      ${keyed(page, lesson ? this.#lesson(frame, lesson, figure) : [figure, this.#gallery(frame)])}
    </div>`;
  }

  paint(): void {
    if (this.#hasTurned) this.#heading.value?.focus();
    this.#hasTurned = false;
  }

  #turnTo({ session }: Frame, lesson: string): void {
    this.#hasTurned = true;
    session.goTo({ lesson });
  }

  #lesson(frame: Frame, lesson: Lesson, figure: unknown) {
    const { t, session, labAddress } = frame;
    const { say } = t.including(messages);
    const text = lesson.text[t.language];
    // This part has its own copy of the palettes, so they are told apart by a colour.
    const [theme, lab] = [frame.palette.ink === palettes.dark.ink ? "dark" : "light", labAddress?.href ?? ""];
    const section = (name: "predict" | "try" | "goal", more: unknown = nothing) =>
      html`<div class=${name}><h3>${say(name)}</h3>${unsafeHTML(text[name])}${more}</div>`;
    // The comparisons train only once the explanation is open.
    const { isExplained } = session.display.now;
    const onToggle = ({ target }: Event) => session.display.set({ isExplained: (target as HTMLDetailsElement).open });
    const comparisons = (isExplained ? lesson.comparisons : []).map(
      ({ link, panels }) =>
        html`<backprop-lab view="compare" link=${link} panels=${panels} lang=${t.language} theme=${theme} lab=${lab}></backprop-lab>`,
    );
    const next = lessons[lessons.indexOf(lesson) + 1];
    const verdict = verdictOn(session);
    const status = verdict ? goalStatus(t, verdict, session.memory.metGoals[lesson.id] ?? null, labAddress) : nothing;
    return html`<article class="lesson">
      <div class="reading"><h2 tabindex="-1" ${ref(this.#heading)}>${lesson.title[t.language]}</h2>
        ${unsafeHTML(text.introduction)}${section("predict")}</div>
      <div class="doing">${section("try")}
        <div class="lesson-figure">${figure}</div>
        <button class="toggle reset" @click=${() => session.resetLesson()}>${say("reset")}</button></div>
      <div class="result">${lesson.goal ? section("goal", status) : nothing}
        <details ?open=${isExplained} @toggle=${onToggle}><summary>${say("explain")}</summary>${unsafeHTML(text.explain)}
          ${next ? html`<p><button @click=${() => this.#turnTo(frame, next.id)}>${say("next")}: ${next.title[t.language]}</button></p>` : nothing}</details></div>
      ${comparisons.length > 0 ? html`<div class="starts"><h3>${say("starts")}</h3>${comparisons}</div>` : nothing}
    </article>`;
  }

  #gallery({ t, session }: Frame) {
    const { say } = t.including(messages);
    const card = ({ link, picture, title, why }: StartingPoint) =>
      html`<button class="card" @click=${() => session.open(link)}>${unsafeHTML(picture)}<span><b>${title[t.language]}</b>${why[t.language]}</span></button>`;
    const cards = (failing: boolean) =>
      html`<div class="cards">${gallery.filter(({ fails }) => fails === failing).map(card)}</div>`;
    return html`<article class="lesson starting-points"><h2 tabindex="-1" ${ref(this.#heading)}>${say("gallery")}</h2>
      <p>${say("gallery.about")}</p>${cards(false)}<h3>${say("gallery.fails")}</h3>${cards(true)}</article>`;
  }
}

/** Null where the lesson on show has no goal, or its run is still to be measured. */
function verdictOn({ name, trial }: Session): Verdict | null {
  const [lesson, metrics] = [lessons.find(({ id }) => id === name), trial?.metrics];
  return lesson?.goal && trial && metrics
    ? checkGoal(lesson, { experiment: () => trial.experiment, metrics: () => metrics })
    : null;
}
