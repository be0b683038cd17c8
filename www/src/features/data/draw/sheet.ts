// The table of patterns as it is being edited, and how an edit reaches the run.

import type { Experiment } from "../../../engine/types.js";
import type { TableEdit } from "../../../generated/types.js";
import type { Session } from "../../../state/session.js";
import type { Trial } from "../../../state/trial.js";

/** Never altered, so that two tables can be compared by which rows they share. */
export interface Row {
  readonly isHeldOut: boolean;
  readonly inputs: readonly number[];
  readonly targets: readonly number[];
}

/** Under this name the session keeps a refusal. */
export const SOURCE = "draw";

export class Sheet {
  /** With edits that the run has not been given yet. */
  rows: readonly Row[] = [];
  /** As the run has them. */
  saved: readonly Row[] = [];
  #version = "";
  /** Earlier tables, or where an edit started a new run, the trial that the session must go back to. */
  #past: (readonly Row[] | Trial)[] = [];

  constructor(readonly session: Session) {}

  get #trial(): Trial {
    return this.session.trial as Trial;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  /** A run needs a pattern to train on, so until there is one the table waits. */
  get isWaiting(): boolean {
    return this.rows.every((row) => row.isHeldOut);
  }

  isOf(trial: Trial): boolean {
    return this.#version === versionOf(trial);
  }

  /** Starts afresh if something else has changed the data. */
  follow(): void {
    if (this.isOf(this.#trial)) return;
    this.#past = [];
    this.#read();
  }

  /** Marks the point that `undo` comes back to. */
  remember(): void {
    this.#past.push(this.rows);
  }

  edit(rows: readonly Row[]): void {
    this.remember();
    this.rows = rows;
    this.save();
  }

  /** Drops the last mark if nothing has come of it. */
  forgetIfUnchanged(): void {
    const last = this.#past.at(-1);
    if (Array.isArray(last) && !editBetween(last, this.rows)) this.#past.pop();
  }

  undo(): void {
    const earlier = this.#past.pop();
    if (Array.isArray(earlier)) {
      this.rows = earlier;
      this.save(true);
    } else if (earlier) {
      while (this.#trial !== earlier && this.session.canUndo) this.session.undo();
      this.#read();
    }
  }

  /** Gives the run the edits. Where it cannot carry on with them, a new run starts. */
  save(isUndo = false): void {
    const { session, rows, saved } = this;
    const table = editBetween(saved, rows);
    if (!table || this.isWaiting) {
      session.onChange();
      return;
    }
    const isSameShape =
      rows[0]?.inputs.length === saved[0]?.inputs.length && rows[0]?.targets.length === saved[0]?.targets.length;
    if (isSameShape) session.change({ table }, SOURCE);
    if (!isSameShape || session.refused?.refusal.code === "needsRestart") this.#beginAgain(isUndo);
    if (session.refused) this.rows = saved;
    this.saved = this.rows;
    this.#version = versionOf(this.#trial);
  }

  #beginAgain(isUndo: boolean): void {
    const [{ session }, old, wasPlaying] = [this, this.#trial, this.session.playback.isPlaying];
    // Without a source, quick edits are not merged, so each can be undone.
    session.begin(experimentOn(old, this.rows), "");
    if (session.refused) {
      session.refuse(SOURCE, session.refused.refusal);
      return;
    }
    session.clearGhosts();
    if (wasPlaying) session.play();
    if (!isUndo) this.#past.splice(-1, 1, old);
  }

  #read(): void {
    this.rows = this.saved = this.#trial.core.table();
    this.#version = versionOf(this.#trial);
  }
}

const versionOf = ({ id, revision }: Trial) => `${id} ${revision}`;

/** Null if there is no difference. Rows that both have must be in the same order in each. */
function editBetween(before: readonly Row[], after: readonly Row[]): TableEdit | null {
  const [old, kept] = [new Set(before), new Set(after)];
  const remove = before.flatMap((row, at) => (kept.has(row) ? [] : at));
  const insert = after.flatMap((row, at) =>
    old.has(row) ? [] : [[at, +row.isHeldOut, ...row.inputs, ...row.targets]],
  );
  return remove.length + insert.length > 0 ? { remove, insert: insert.length > 0 ? insert : null } : null;
}

/** The present settings on other rows, less those that the rows may not suit. */
function experimentOn({ settings, experiment, outline }: Trial, rows: readonly Row[]): Experiment {
  const { names, scale } = experiment.data;
  const [inputs, targets] = [rows.map((row) => [...row.inputs]), rows.map((row) => [...row.targets])];
  const [hasSameInputs, hasSameTargets] = [
    inputs[0]?.length === outline.inputs,
    targets[0]?.length === outline.widths.at(-1),
  ];
  return {
    ...settings,
    data: {
      inputs,
      targets,
      scale,
      testRows: rows.flatMap((row, at) => (row.isHeldOut ? at : [])),
      task: experiment.data.task === "regression" && hasSameTargets ? "regression" : null,
      names: { inputs: hasSameInputs ? names.inputs : [], targets: hasSameTargets ? names.targets : [] },
    },
    features: hasSameInputs ? settings.features : null,
    network: { ...settings.network, output: null, weights: null, biases: null },
    training: { ...settings.training, loss: null },
  };
}
