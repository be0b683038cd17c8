import { noChange } from "lit";
import { Directive, directive, type ElementPart, type PropertyPart } from "lit/directive.js";

/** Sets custom properties on an element. Lit's `styleMap` writes a style attribute, which a strict CSP blocks. */
export const vars = directive(
  class extends Directive {
    render(_values: Record<string, string | number>) {
      return noChange;
    }

    override update({ element }: ElementPart, [values]: [Record<string, string | number>]) {
      const { style } = element as HTMLElement;
      for (const [name, value] of Object.entries(values)) {
        if (style.getPropertyValue(`--${name}`) !== String(value)) style.setProperty(`--${name}`, String(value));
      }
      return noChange;
    }
  },
);

/** A text box's value, which is left alone while someone is typing in it. */
export const unlessTyping = directive(
  class extends Directive {
    render(_text: string) {
      return noChange;
    }

    override update({ element }: PropertyPart, [text]: [string]) {
      const box = element as HTMLInputElement;
      if (box.value !== text && !(box.matches(":focus") && box.dataset.typing)) box.value = text;
      return noChange;
    }
  },
);
