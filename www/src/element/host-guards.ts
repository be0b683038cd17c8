// Getting on with the page around the element.

export interface HostEvents {
  /** It has scrolled into or out of view, or its slide has come or gone. */
  onVisibility(isVisible: boolean): void;
  /** The system's or the page's colours may have changed. */
  onColours(): void;
  onPrint(isPrinting: boolean): void;
}

export const darkSystem = matchMedia("(prefers-color-scheme: dark)");

/** Slide shows turn pages by these, and the element has no use for them. */
const PASSED_ON = ["PageUp", "PageDown", "Tab", "F5", "F11"];

/** Watches until `signal` is aborted. */
export function watchHost(element: HTMLElement, events: HostEvents, signal: AbortSignal): void {
  // reveal.js takes swipes, and JupyterLab takes keys, unless told otherwise.
  element.toggleAttribute("data-prevent-swipe", true);
  element.toggleAttribute("data-lm-suppress-shortcuts", true);
  // Hosts cannot see that the focus is on a control inside a shadow root, and would act on its keys as well.
  const keepKey = (event: KeyboardEvent) => {
    const isForHost = PASSED_ON.includes(event.key) || (event.key === "Escape" && !event.defaultPrevented);
    if (!isForHost && !event.ctrlKey && !event.metaKey) event.stopPropagation();
  };
  for (const type of ["keydown", "keypress", "keyup"] as const) element.addEventListener(type, keepKey, { signal });

  const view = new IntersectionObserver((entries) => events.onVisibility(entries.at(-1)?.isIntersecting ?? false));
  view.observe(element);
  // Sites switch their theme by an attribute on one of these two.
  const page = new MutationObserver(() => events.onColours());
  for (const node of [document.documentElement, document.body].filter(Boolean))
    page.observe(node, { attributes: true });
  // reveal.js may have centred the slide before the figure had a height, and looks again only when the window resizes.
  const size = new ResizeObserver(() => element.offsetHeight > 0 && dispatchEvent(new Event("resize")));
  if (element.closest(".reveal")) size.observe(element);
  // Once it is in use, its buttons must stay under the pointer.
  for (const type of ["pointerdown", "keydown"]) element.addEventListener(type, () => size.disconnect(), { signal });
  signal.addEventListener("abort", () => {
    for (const observer of [view, page, size]) observer.disconnect();
  });
  darkSystem.addEventListener("change", () => events.onColours(), { signal });
  addEventListener("beforeprint", () => events.onPrint(true), { signal });
  addEventListener("afterprint", () => events.onPrint(false), { signal });
}
