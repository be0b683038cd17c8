// What has happened to the run or to a link, in plain words, with a way on.

import { html, nothing } from "lit";
import { withValue } from "../engine/paths.js";
import { explainNote, explainRefusal } from "../i18n/explain.js";
import type { Translator } from "../i18n/translator.js";
import { likelyCause } from "../state/divergence.js";
import type { Session } from "../state/session.js";
import { settingPhrase } from "../state/setting-names.js";
import { type Setting, settingAt } from "../state/settings.js";
import { symbolButton } from "./inputs.js";
import type { Ui } from "./ui.js";

export function notice(text: unknown, action: unknown, isAlarm = false) {
  return html`<div class="notice ${isAlarm ? "alarm" : ""}"><p>${text}</p>${action}</div>`;
}

function action(label: string, press: () => void) {
  return html`<button @click=${press}>${label}</button>`;
}

/** The replay under way, a refused link, or notes on one that opened. It needs no run. */
export function linkNotice(session: Session, t: Translator) {
  const { replay, refused, notes } = session;
  const close = session.trial ? symbolButton("×", t.say("close"), () => session.dismiss()) : nothing;
  if (replay) {
    const progress = html`<progress aria-label=${t.say("status.replaying")} value=${replay.progress}></progress>`;
    return notice(t.say("status.replaying"), html`${progress}${action(t.say("cancel"), () => session.cancelReplay())}`);
  }
  if (refused?.source === "open")
    return notice(`${t.say("problem.notOpened")} ${explainRefusal(t, refused.refusal)}`, close, true);
  return notes.length > 0 ? notice(notes.map((note) => explainNote(t, note)).join(" "), close) : nothing;
}

export function notices(ui: Ui) {
  return html`<div class="notices" role="status">${linkNotice(ui.session, ui.t)}${ui.session.replay ? nothing : runNotice(ui)}</div>`;
}

function runNotice(ui: Ui) {
  const { t, session, trial } = ui;
  const { stop } = trial.experiment;
  const epoch = trial.core.epoch();
  const goOn = action(t.say("keepTraining"), () => session.trainPastStop());
  if (session.playback.isResting) return notice(t.say("status.resting"), nothing);
  if (trial.isRewound) {
    const end = trial.core.endStep();
    const toEnd = action(t.say("toEnd"), () => session.control((playback) => playback.seek(end, "step")));
    return notice(t.say("status.rewound", { epoch: Math.floor(trial.core.epochAt(end)) }), toEnd);
  }
  switch (trial.status) {
    case "solved":
      return notice(t.say("status.solved", { epoch, tolerance: stop.tolerance ?? 0 }), goOn);
    case "limit":
      return notice(t.say("status.limit", { count: stop.epochs ?? epoch }), goOn);
    case "diverged": {
      const { path, safer } = likelyCause(trial.experiment);
      const setting = settingPhrase(t, settingAt(path) as Setting, withValue({}, path, safer) as object);
      const retry = action(t.say("retryWith", { setting }), () => session.retryWith(path, safer));
      return notice(`${t.say("status.diverged", { epoch: epoch + 1 })} ${t.say(`cause.${path}`)}`, retry, true);
    }
    default:
      return nothing;
  }
}
