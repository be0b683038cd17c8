// What a page of notes needs besides its figures: goals, comparisons that wait until they are seen, and printing.

import { render } from "lit";
import { labAddress, languageOf } from "../element/attributes.js";
import type { BackpropLab } from "../element/lab-element.js";
import { goalStatus } from "../features/lessons/goal-status.js";
import { Translator } from "../i18n/translator.js";

async function followGoal(box: HTMLElement): Promise<void> {
  const figure = document.getElementById(box.dataset.figure ?? "") as BackpropLab | null;
  if (figure?.localName !== "backprop-lab") throw new TypeError("data-figure must be the id of a <backprop-lab>");
  const goal = JSON.parse(box.dataset.goal ?? "");
  await customElements.whenDefined("backprop-lab");
  await figure.ready;
  const experiment = figure.run?.experiment();
  if (!experiment) return;
  const t = new Translator(languageOf(figure, true));
  const show = () => render(goalStatus(t, { goal, experiment }, figure, labAddress(figure)), box);
  show();
  figure.addEventListener("change", show);
}

for (const box of document.querySelectorAll<HTMLElement>("[data-goal]")) {
  followGoal(box).catch((error: Error) => box.append(error.message));
}

// A comparison trains as soon as it is on the page, and the notes have many.
const waiting = new IntersectionObserver((entries) => {
  for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
    waiting.unobserve(target);
    for (const template of target.querySelectorAll("template")) template.replaceWith(template.content);
  }
});
for (const place of document.querySelectorAll(".when-seen")) waiting.observe(place);

addEventListener("beforeprint", () => {
  const closed = document.querySelectorAll<HTMLDetailsElement>("details:not([open])");
  const setOpen = (isOpen: boolean) => {
    for (const details of closed) details.open = isOpen;
  };
  setOpen(true);
  addEventListener("afterprint", () => setOpen(false), { once: true });
});
