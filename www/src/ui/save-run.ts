import { download } from "./dialog.js";
import type { Ui } from "./ui.js";

/** Such as "spiral-epoch-1200". */
export function runName({ trial }: Ui): string {
  return `${trial.experiment.data.shape ?? "data"}-epoch-${trial.core.epoch()}`;
}

export function saveRun(ui: Ui): void {
  download(`${runName(ui)}.json`, ui.trial.run.save(ui.display.toExtras()), "application/json");
}
