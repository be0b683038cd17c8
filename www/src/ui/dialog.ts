// What every part has in common: announcing itself, and showing a dialog.

import { html, render } from "lit";
import { symbolButton } from "./inputs.js";
import type { Part, PartContext } from "./parts.js";

/** Hands a part to the script that loaded it. */
export function definePart(part: Part): void {
  Object.assign(document.currentScript as HTMLScriptElement, { definedPart: part });
}

export interface Dialog {
  readonly element: HTMLDialogElement;
  /** Renders it again. */
  update(): void;
  close(): void;
}

const sheets = new Map<string, CSSStyleSheet>();

/** Adds a part's own styles to the element, once. */
export function adoptStyle({ outlet }: PartContext, css: string): void {
  const root = outlet.getRootNode() as ShadowRoot;
  const sheet = sheets.get(css) ?? new CSSStyleSheet();
  if (!sheets.has(css)) sheet.replaceSync(css);
  sheets.set(css, sheet);
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}

/** Shows a modal dialog. `content` is first called after this returns, so it can use the result. */
export function showDialog(context: PartContext, title: string, content: () => unknown, onClose?: () => void): Dialog {
  const dialog = document.createElement("dialog");
  const close = () => dialog.close();
  const update = () => {
    // A late update may find the element gone from the page, and its run freed.
    if (!dialog.isConnected) return;
    const heading = html`<div class="heading"><h2>${title}</h2>${symbolButton("×", context.ui().t.say("close"), close)}</div>`;
    render([heading, content()], dialog);
  };
  dialog.ariaLabel = title;
  dialog.addEventListener("close", () => {
    dialog.remove();
    onClose?.();
  });
  context.outlet.append(dialog);
  queueMicrotask(() => {
    update();
    dialog.showModal();
  });
  return { element: dialog, update, close };
}

export function download(name: string, contents: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
