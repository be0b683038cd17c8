// The views that the `view` attribute can name.

import { html, nothing } from "lit";
import { COMPARE_PANELS, CompareView } from "../features/compare/compare-view.js";
import { attributeOf } from "../features/lessons/figures.js";
import { StepView } from "../features/step/step-view.js";
import { FigureView } from "../features/train/figure-view.js";
import type { Translator } from "../i18n/translator.js";
import type { Panel } from "../ui/ui.js";
import { labAddress, wordsOf } from "./attributes.js";
import { FIGURE_PANELS } from "./defaults.js";
import { LabView } from "./lab-view.js";

interface Host {
  readonly element: HTMLElement;
  readonly t: Translator;
  readonly refresh: () => void;
  link(): string | null;
}

export function labView({ element, refresh }: Host): Panel {
  const choose = (name: string) => (value: string) => element.setAttribute(name, value);
  return new LabView(refresh, { setLanguage: choose("lang"), setTheme: choose("theme") });
}

export function figureView(view: string, host: Host): Panel {
  const showing = (panels: string) => () => ({
    panels: wordsOf(attributeOf(host.element, "panels") ?? panels),
    footer: linkToLab(host),
  });
  if (view === "step") return new StepView(host.refresh, showing(""));
  if (view === "compare") return new CompareView(host.refresh, showing(COMPARE_PANELS));
  return new FigureView(host.refresh, showing(FIGURE_PANELS.join()));
}

function linkToLab(host: Host) {
  const address = labAddress(host.element);
  // The link is made when it is about to be used, since the run moves on in every frame.
  const aim = ({ currentTarget }: Event) => {
    (currentTarget as HTMLAnchorElement).hash = host.link() ?? "";
  };
  return address
    ? html`<a class="full-lab" href=${address.href} target="_blank" rel="noopener" @pointerdown=${aim} @focus=${aim} @click=${aim}>${host.t.say("fullLab")} ↗&#xfe0e;</a>`
    : nothing;
}
