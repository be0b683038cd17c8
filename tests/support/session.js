// A session with no page around it.

import { load } from "../../www/src/engine/lab.ts";
import { lessonRuns } from "../../www/src/features/lessons/figures.ts";
import { Walk } from "../../www/src/features/step/walk.ts";
import { Session } from "../../www/src/state/session.ts";
import { sessionFromText, sessionToText } from "../../www/src/state/stored-text.ts";

export const lab = await load();

export class TestSession extends Session {
  walk = new Walk(() => {});

  constructor() {
    super({ onChange() {} }, lessonRuns);
  }

  /** Does all that the frames after an action would. */
  settle() {
    while (this.advance(Infinity, 16, false) || (this.view === "step" && this.walk.follow(this)));
    return this;
  }

  train(epochs) {
    const until = this.trial.epoch + epochs;
    this.setSpeed(0.5);
    this.play();
    while (this.playback.isPlaying && this.trial.epoch < until) this.advance(Infinity, 16, true);
    this.pause();
    return this.settle();
  }

  /** Another session, as a reload of the page gives it. */
  reloaded() {
    const stored = sessionFromText(sessionToText(this.store()));
    const next = new TestSession();
    next.restore(stored);
    next.returnTo(stored.place, next.opening);
    return next.settle();
  }
}

/** Takes the settings of a link, such as "shape=spiral&epoch=10", or a whole link or file. */
export function opened(source = "") {
  const session = new TestSession();
  session.open(/^[#{]/.test(source) ? source : `#lab=1&${source}&end`.replace("&&", "&"));
  return session.settle();
}

/** All that a user could tell two states apart by. */
export function stateOf(session) {
  const { run, trial, name } = session;
  const [parameters, experiment] = [run.parameters(), run.experiment()];
  return { name, parameters, experiment, step: trial.step, lastStep: trial.lastStep, status: trial.status };
}
