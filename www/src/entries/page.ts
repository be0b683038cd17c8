// What makes the element a page: it keeps the address current, and remembers the language and the theme.

import type { BackpropLab } from "../element/lab-element.js";

/** Safari throws when the address is replaced much more often. */
const ADDRESS_DELAY = 400;

const lab = document.querySelector("backprop-lab") as BackpropLab;

function keepAddress(): void {
  let timer: number | undefined;
  /** The address is left alone while it is being opened, and if it is refused, until the run is touched. */
  let untouched: string | null | undefined;
  let isOpening = false;
  let hasChanged = false;
  const linkNow = () => (lab.isBulky ? null : lab.currentLink());

  const write = (event?: Event) => {
    clearTimeout(timer);
    timer = undefined;
    if (isOpening || !lab.run) return;
    // A large table takes a while to write out, so that waits until the page is being left.
    const isLeaving = event !== undefined && event.target !== lab;
    if (lab.isBulky && !(hasChanged && isLeaving)) {
      if (hasChanged) tolerating(() => history.replaceState(null, "", "#"));
      return;
    }
    hasChanged = false;
    const link = linkNow();
    if (link === untouched && link !== null) return;
    untouched = undefined;
    // What no link can hold goes into the history entry, so that a reload still loses nothing.
    tolerating(() => history.replaceState(link === null ? { file: lab.save() } : null, "", link ?? "#"));
  };
  const read = async () => {
    isOpening = true;
    await lab.open(history.state?.file ?? location.hash).catch(() => {});
    isOpening = false;
    untouched = linkNow();
  };

  lab.addEventListener("change", () => {
    hasChanged = true;
    timer ??= setTimeout(write, ADDRESS_DELAY);
  });
  // Going to the address bar blurs the window, so the entry that Back returns to is up to date.
  for (const type of ["blur", "beforeunload"]) addEventListener(type, write);
  lab.addEventListener("pause", write);
  addEventListener("popstate", read);
  void read();
}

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

/** Storage and history both throw inside some frames, where the lab works well enough without them. */
function tolerating<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

keepPreferences();
keepAddress();
