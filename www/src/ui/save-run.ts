import { download } from "./dialog.js";
import type { Ui } from "./ui.js";

/** Such as "spiral-epoch-1200". */
export function runName({ trial }: Ui): string {
  return `${trial.experiment.data.shape ?? "data"}-epoch-${trial.epoch}`;
}

export function saveRun(ui: Ui): void {
  download(`${runName(ui)}.json`, ui.session.save() ?? "", "application/json");
}
