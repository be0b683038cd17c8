// Random actions on a session, with no browser.

import { expect, test } from "vitest";
import { Sheet } from "../../www/src/features/data/draw/sheet.ts";
import { choices } from "../../www/src/generated/types.ts";
import { readVaried } from "../../www/src/state/comparison-plan.ts";
import { TABS } from "../../www/src/state/place.ts";
import { settings } from "../../www/src/state/settings.ts";
import { opened, stateOf } from "../support/session.js";

/** `SEEDS=3000` makes a long run of it. */
const SEEDS = Number(process.env.SEEDS ?? 60);
const ACTIONS = 30;

const STARTS = ["points=40", "shape=xorGate&hidden=2&batch=1&ui.tab=step", "points=20&maxEpochs=3", "ui.tab=lessons"];
const LINKS = ["#lab=1&shape=moons&points=30&epoch=4&end", "#dataset=xor&noise_hide=true", "#lab=1&cut"];

function picker(seed) {
  let state = seed * 7919 + 1;
  return (options) => {
    state = (state * 48271) % 2147483647;
    return options[(state >> 8) % options.length];
  };
}

function valuesOf({ path, control }) {
  if (path === "data.points") return [10, 30];
  const others = {
    shape: choices.Shape,
    toggle: [true, false],
    layers: [[], [2], [3, 2]],
    features: [["x1"], ["x1", "x2", "x1*x2"]],
  };
  return control.options ?? control.stops ?? others[control.kind] ?? [1, 2];
}

/** What a user can do where they are. */
function actionsOf(session, pick) {
  const { trial, walk, view, name } = session;
  const { inputs, widths } = trial.outline;
  const draw = (edit) => {
    const sheet = new Sheet(session);
    sheet.follow();
    sheet.edit(edit(sheet.rows));
  };
  const set = (setting) => session.set(setting.path, pick(valuesOf(setting)));
  const anywhere = {
    tab: () => session.goTo({ tab: pick(TABS) }),
    lesson: () => session.goTo({ tab: "lessons", lesson: pick(["xor-by-hand", "six-steps", "descent", "gallery"]) }),
    open: () => session.open(pick(LINKS)),
    undo: () => session.undo(),
    redo: () => session.redo(),
  };
  const withRun = {
    set: () => set(pick(settings)),
    rule: () => set(pick(settings.filter(({ section }) => section === "learning"))),
    weight: () =>
      session.change({ edit: { layer: 0, to: 0, from: pick([0, null]), value: pick([-2, 0.5, 1e30]) } }, "edit"),
    zoom: () => session.display.set({ zoom: pick([null, [-1, 1, -2, 2]]) }),
    ...(name && { reset: () => session.resetLesson() }),
  };
  const inView = {
    train: {
      train: () => session.train(pick([1, 3, 6])),
      again: () => session.train(2),
      epoch: () => session.stepOnce(),
      seek: () =>
        session.seek(
          pick([0, 1, 2, session.keptEnd?.epoch ?? 0]) % (1 + (session.keptEnd?.epoch ?? trial.lastEpoch)),
          "epoch",
        ),
      restart: () => session.restart(),
      newWeights: () => session.newWeights(),
      add: () =>
        draw((rows) => [...rows, { ...rows.at(-1), inputs: Array(inputs).fill(pick([0.5, -1])), isHeldOut: false }]),
      relabel: () => draw((rows) => rows.with(0, { ...rows[0], targets: rows[0].targets.map(() => 0.25) })),
      showHidden: () => session.showHiddenControls(),
    },
    step: {
      next: () => walk.next(),
      back: () => walk.back(),
      home: () => walk.goTo(0),
      finish: () => walk.goTo(walk.itinerary.last),
      whole: () => [walk.goTo(walk.itinerary.last), walk.next()],
      present: () => walk.present(Array(inputs).fill(pick([0.5, 2])), Array(widths.at(-1)).fill(1)),
    },
    compare: {
      plan: () => session.planComparison({ varied: [readVaried(pick(["rate", "l2"]), "0.1,0.2", 9)] }),
      run: () => session.runComparison(),
    },
  };
  return { ...anywhere, ...(view && withRun), ...inView[view] };
}

/** The run that an action is about to change is not always the one on show, so every run counts. */
function runsOf(session) {
  const withoutLooking = (source) => source.replace(/&end.*/, "");
  const held = session.store().works.map(([name, { source }]) => [name, withoutLooking(source)]);
  return Object.fromEntries(held);
}

/** What stays the same wherever in time a run is looked at. */
function recordOf({ trial }) {
  return [trial.id, trial.lastStep, trial.periods(), trial.changes()];
}

function shownBy(session) {
  const { walk, view } = session;
  const step = view === "step" && { at: walk.at, step: walk.step, trace: walk.terms.trace.whole() };
  return {
    ...stateOf(session),
    place: session.place.tab,
    link: session.link(),
    controls: JSON.stringify(session.experiment),
    step,
  };
}

for (let seed = 0; seed < SEEDS; seed++) {
  test(`random actions ${seed} can all be undone and redone, and links and reloads give back each state`, () => {
    const pick = picker(seed);
    let session = opened(STARTS[seed % STARTS.length]);
    const done = [];
    /** For each entry of the history, the state of its run before the action, and for each undone one, after. */
    const [before, after] = [[], []];
    const undo = () => {
      const { name } = session.history.past.at(-1);
      after.push(runsOf(session)[name]);
      session.undo();
      const wanted = before.pop();
      // A lesson that had not been visited, or a run that had not been shown, comes back as it starts.
      if (wanted) expect(runsOf(session.settle())[name], `undo after ${done}`).toBe(wanted);
    };
    const redo = () => {
      const { name } = session.history.future.at(-1);
      before.push(runsOf(session)[name]);
      session.redo();
      expect(runsOf(session.settle())[name], `redo after ${done}`).toBe(after.pop());
    };

    while (done.length < ACTIONS) {
      const [name, action] = pick(Object.entries(actionsOf(session, pick)));
      done.push(name);
      const [runs, last] = [runsOf(session), session.history.past.at(-1)];
      if (name === "undo") session.canUndo && undo();
      else if (name === "redo") session.canRedo && redo();
      else {
        const [shownRun, record] = [session.name, recordOf(session)];
        action();
        const entry = session.settle().history.past.at(-1);
        if (entry !== last) {
          before.push(runs[entry.name]);
          after.length = 0;
        } else if (session.name === shownRun) expect(recordOf(session), `only looking, after ${done}`).toEqual(record);
      }
      expect([session.history.past.length, session.history.future.length], String(done)).toEqual([
        before.length,
        after.length,
      ]);
      const shown = shownBy(session.settle());
      for (const source of [session.link(), session.save()]) {
        const again = opened(source);
        expect(shownBy(again), `reopening after ${done}`).toEqual(shown);
        again.free();
      }
      if (pick([0, 0, 0, 0, 0, 1])) {
        done.push("reload");
        const old = session;
        session = old.reloaded();
        old.free();
        expect(shownBy(session), `after ${done}`).toEqual(shown);
      }
    }
    const count = before.length;
    for (let i = 0; i < count; i++) undo();
    expect(session.canUndo).toBe(false);
    for (let i = 0; i < count; i++) redo();
    session.free();
  });
}
