// The anywidget module, for notebooks. The build puts the element's script in front of it.

import { OPTIONS } from "../element/defaults.js";

/** As much of anywidget's model as is used. A trait that the widget's class lacks reads as undefined. */
interface Model {
  get(trait: string): unknown;
  set(trait: string, value: unknown): void;
  save_changes(): void;
  on(event: string, listener: () => void): void;
  off(event: string, listener: () => void): void;
}

/** While training, the kernel is told this often. */
const REPORT_DELAY = 500;

function render({ model, el }: { model: Model; el: HTMLElement }): () => void {
  const lab = document.createElement("backprop-lab");
  const stops = ["link", "lab", ...OPTIONS].map((name) => {
    const follow = () => {
      const value = model.get(name) || (name === "view" && !model.get("lesson") && "figure");
      if (!value) lab.removeAttribute(name);
      // A dictionary given as the link is an experiment.
      else lab.setAttribute(name, value.constructor === Object ? JSON.stringify(value) : String(value));
    };
    follow();
    model.on(`change:${name}`, follow);
    return () => model.off(`change:${name}`, follow);
  });

  let timer: number | undefined;
  const report = () => {
    timer = undefined;
    if (!lab.run) return;
    if (model.get("metrics") !== undefined) model.set("metrics", lab.run.metrics());
    if (model.get("current_link") !== undefined) model.set("current_link", lab.currentLink() ?? "");
    model.save_changes();
  };
  lab.addEventListener("change", () => {
    if (timer === undefined) timer = setTimeout(report, REPORT_DELAY);
  });

  el.append(lab);
  return () => {
    for (const stop of stops) stop();
    lab.remove();
  };
}

export default { render };
