// What makes the element a page: it keeps the address current, and remembers the language and the theme.

import { Address } from "../element/address.js";
import type { BackpropLab } from "../element/lab-element.js";
import { tolerating } from "../element/tolerating.js";

const lab = document.querySelector("backprop-lab") as BackpropLab;

function keepPreferences(): void {
  const names = ["lang", "theme"];
  for (const name of names) {
    const stored = tolerating(() => localStorage.getItem(`backprop-lab.${name}`));
    if (stored) lab.setAttribute(name, stored);
  }
  const follow = () => {
    document.documentElement.lang = lab.lang || (lab.shadowRoot?.querySelector<HTMLElement>("[lang]")?.lang ?? "en");
    document.documentElement.dataset.theme = lab.getAttribute("theme") ?? "";
  };
  new MutationObserver(() => {
    for (const name of names.filter((name) => lab.hasAttribute(name))) {
      tolerating(() => localStorage.setItem(`backprop-lab.${name}`, lab.getAttribute(name) as string));
    }
    follow();
  }).observe(lab, { attributeFilter: names });
  lab.addEventListener("ready", follow);
}

keepPreferences();
lab.page = new Address(lab);
