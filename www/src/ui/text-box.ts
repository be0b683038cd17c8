import { html, noChange } from "lit";
import { Directive, directive, type PropertyPart } from "lit/directive.js";

/** The session, as far as a box needs it. */
interface Refusals {
  readonly refused: object | null;
  dismiss(): void;
}

type TextBox = HTMLInputElement & {
  /** From focus until the text is committed. */
  isHeld?: boolean;
  /** What the last text was refused with. */
  refusal?: object | null;
};

/** The true value, except while someone is typing, or has a refused text to mend. */
const shown = directive(
  class extends Directive {
    render(_text: string, _refused: object | null) {
      return noChange;
    }

    override update({ element }: PropertyPart, [text, refused]: [string, object | null]) {
      const box = element as TextBox;
      const isRefused = refused !== null && box.refusal === refused;
      box.setAttribute("aria-invalid", String(isRefused));
      if (box.value !== text && !isRefused && !(box.isHeld && box.matches(":focus"))) box.value = text;
      return noChange;
    }
  },
);

/** Commits on Enter and on leaving. Escape brings back the true value. */
export function textBox(label: string, text: string, commit: (text: string) => void, refusals?: Refusals) {
  const boxOf = ({ target }: Event) => target as TextBox;
  const hold = (event: Event) => {
    boxOf(event).isHeld = true;
  };
  const onChange = (event: Event) => {
    const [box, earlier] = [boxOf(event), refusals?.refused];
    // A browser may report a change after Escape has taken it back.
    if (box.value === text && !box.refusal) return;
    box.isHeld = false;
    commit(box.value);
    box.refusal = refusals?.refused === earlier ? null : refusals?.refused;
  };
  const onKey = (event: KeyboardEvent) => {
    const box = boxOf(event);
    const isUndo = (event.ctrlKey || event.metaKey) && ["z", "y"].includes(event.key.toLowerCase());
    // The action that is undone may be this box's own.
    if (isUndo && box.value === text) box.isHeld = false;
    if (box.value === text || !(isUndo || event.key === "Escape")) return;
    // The key is for the text, and must not also close a dialog or undo an action.
    event.stopPropagation();
    if (isUndo) return;
    event.preventDefault();
    if (box.refusal) refusals?.dismiss();
    Object.assign(box, { value: text, isHeld: false, refusal: null });
  };
  return html`<input type="text" autocomplete="off" spellcheck="false" enterkeyhint="done" aria-label=${label}
    .value=${shown(text, refusals?.refused ?? null)} @focus=${hold} @input=${hold} @change=${onChange} @keydown=${onKey}>`;
}
