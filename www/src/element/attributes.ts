// What the element's attributes mean when they are given, and when they are not.

import { type Language, pickLanguage } from "../i18n/translator.js";
import type { Theme } from "../ui/draw/palette.js";
import { scriptAddress } from "../ui/script-address.js";

/** A figure speaks the language of the notes around it, and the full lab that of the browser. */
export function languageOf(element: HTMLElement, isFigure: boolean): Language {
  return pickLanguage([
    element.lang,
    isFigure ? element.closest("[lang]")?.getAttribute("lang") : null,
    ...navigator.languages,
  ]);
}

/** A figure is dark where the text around it is light. The full lab follows the system. */
export function themeOf(element: HTMLElement, isFigure: boolean, prefersDark: boolean): Theme {
  const given = element.getAttribute("theme");
  if (given === "light" || given === "dark") return given;
  if (!isFigure || given === "system") return prefersDark ? "dark" : "light";
  const { color } = getComputedStyle(element);
  const [first = 0, green = 0, blue = 0] = color.match(/[\d.]+/g)?.map(Number) ?? [];
  // Colours keep the space that they were written in. In oklch and oklab the lightness comes first.
  const isLight = color.startsWith("ok") ? first > 0.67 : first + green + blue > 3 * 150;
  return isLight ? "dark" : "light";
}

/** The page of the full lab: as the `lab` attribute says, or else beside this script. Null if neither is known. */
export function labAddress(element: HTMLElement): URL | null {
  const given = element.getAttribute("lab");
  try {
    const address = given === null ? new URL("index.html", scriptAddress) : new URL(given, document.baseURI);
    return given !== "" && ["http:", "https:", "file:"].includes(address.protocol) ? address : null;
  } catch {
    return null;
  }
}
