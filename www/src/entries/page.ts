// What makes the element a page: it keeps the address current, and remembers the language and the theme.

import type { BackpropLab } from "../element/lab-element.js";

/** Safari refuses to replace the address more than 100 times in 30 seconds. */
const ADDRESS_DELAY = 400;
/** Browsers refuse addresses of a megabyte or two, and are slow with far shorter ones. */
const LONGEST_ADDRESS = 60_000;
const HANDOVER = "backprop-lab.beforeReload";

const lab = document.querySelector("backprop-lab") as BackpropLab;

function keepAddress(): void {
  let timer: number | undefined;
  /** The address is left alone while it is being opened, and afterwards until the run is touched. */
  let opened: string | null = null;
  let written: string | null = null;
  let isOpening = false;
  let hasChanged = false;

  const put = (source: string | null) => {
    written = source;
    // What no address can hold goes into the history entry, so that a reload still loses nothing.
    const fits = source?.startsWith("#") && source.length <= LONGEST_ADDRESS;
    tolerating(() => history.replaceState(fits ? null : { source }, "", fits ? source : "#"));
  };
  const write = (event?: Event) => {
    clearTimeout(timer);
    timer = undefined;
    if (isOpening || !lab.run) return;
    if (lab.isBulky) {
      // A large table takes a while to write out, so that waits until the page is being left.
      const isLeaving = event !== undefined && event.target !== lab;
      if (hasChanged) put(isLeaving ? lab.save() : null);
      hasChanged &&= !isLeaving;
      opened = null;
      return;
    }
    const now = lab.currentLink() ?? lab.save();
    if (now !== (written ?? opened)) put(now);
  };
  const read = async (newer?: string | null) => {
    isOpening = true;
    written = null;
    await lab.open(newer ?? history.state?.source ?? location.hash).catch(() => {});
    isOpening = false;
    opened = newer || lab.isBulky ? null : lab.currentLink();
    if (newer) write();
  };

  lab.addEventListener("change", () => {
    hasChanged = true;
    timer ??= setTimeout(write, ADDRESS_DELAY);
  });
  // Going to the address bar blurs the window, so the entry that Back returns to is up to date.
  for (const type of ["blur", "beforeunload"]) addEventListener(type, write);
  // A phone may discard a hidden page with no further event.
  document.addEventListener("visibilitychange", write);
  addEventListener("popstate", () => read());
  // A reload has already taken its address by now, so the last moments are handed over another way.
  addEventListener("pagehide", (event) => {
    write(event);
    tolerating(() => written && sessionStorage.setItem(HANDOVER, written));
  });
  // Coming back from the browser's page cache, it would otherwise outlive its moment.
  addEventListener("pageshow", takeHandover);
  void read(takeHandover());
}

/** What was on show just before a reload. */
function takeHandover(): string | null | undefined {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const stored = tolerating(() => sessionStorage.getItem(HANDOVER));
  tolerating(() => sessionStorage.removeItem(HANDOVER));
  return navigation?.type === "reload" ? stored : null;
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
