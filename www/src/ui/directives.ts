import { noChange } from "lit";
import { Directive, directive, type ElementPart } from "lit/directive.js";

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
