import { sum } from "d3-array";
import type { Lab } from "../engine/lab.js";
import { withValue } from "../engine/paths.js";
import { Replay } from "../engine/replay.js";
import { Run } from "../engine/run.js";
import { type Change, type Experiment, isLabError, type Note } from "../engine/types.js";
import { freshSeed } from "../generated/wasm/backprop_lab.js";
import type { Refusal } from "../i18n/explain.js";
import { type Ghost, samplesOf } from "./curves.js";
import { edited } from "./edits.js";
import { Playback } from "./playback.js";
import { differences, isLive, type Path } from "./settings.js";
import { patternsOf, startQuickly } from "./table.js";
import { Trial } from "./trial.js";

const MOST_GHOSTS = 4;
const MOST_UNDOS = 12;
/** Large runs would use up a phone's memory long before there were twelve. This is roughly 100 MB. */
const MOST_UNDO_BULK = 1e7;
/** Edits of one setting this close together, as from a slider, are undone together. */
const GESTURE_MILLISECONDS = 700;

/** Everything that a figure or the page is doing, and every action on it. */
export class Session {
  /** Null until the first link has been replayed, or if it was refused. */
  trial: Trial | null = null;
  ghosts: Ghost[] = [];
  readonly playback = new Playback();
  /** A link or file on its way to its moment. The present trial stays until it gets there. */
  replay: Replay | null = null;
  /** The last thing refused, and the control (or "open") that asked for it. */
  refused: { source: string; refusal: Refusal } | null = null;
  notes: readonly Note[] = [];
  /** Earlier runs, kept whole so that undoing brings back their training too. */
  readonly #past: { trial: Trial; ghosts: Ghost[] }[] = [];
  #gesture = { source: "", until: 0 };

  constructor(
    readonly lab: Lab,
    /** Called after every action. */
    readonly onChange: () => void,
    /** Called when a link or file has become the present trial. */
    readonly onOpened: (run: Run) => void,
  ) {}

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  /** Does something to the playback. */
  control(action: (playback: Playback) => void): void {
    action(this.playback);
    this.onChange();
  }

  /** At a stop, or after diverging, it starts again from the same weights. */
  play(): void {
    if (this.trial && this.trial.status !== "ready") this.restart();
    this.control((playback) => playback.play());
  }

  pause(): void {
    this.control((playback) => playback.halt());
  }

  /** Lifts the stop that the run has reached. */
  trainPastStop(): void {
    this.set(this.trial?.status === "solved" ? "stop.tolerance" : "stop.epochs", null);
    this.control((playback) => playback.play());
  }

  /** Trains from the same start with one setting changed. */
  retryWith(path: Path, value: unknown): void {
    this.restart();
    this.set(path, value);
    this.play();
  }

  /** Learning settings change in mid-run; any other starts a new one. */
  set(path: Path, value: unknown): void {
    const trial = this.trial;
    if (!trial) return;
    const needsOtherOutput =
      value === "crossEntropy" && !["logistic", "softmax"].includes(trial.experiment.network.output);
    if (isLive(path) && !needsOtherOutput) this.change(withValue({}, path, value) as Change, path);
    else this.begin(edited(trial, path, value), path);
  }

  change(change: Change, source: string): void {
    this.#attempt(source, () => {
      if (!this.playback.isPlaying) this.playback.halt();
      this.trial?.change(change);
    });
  }

  /** Replaces the run with a new one, which `undo` reverses. */
  begin(experiment: Experiment, source: string): void {
    this.#attempt(source, () => this.#start(experiment, source));
  }

  restart(): void {
    const trial = this.trial;
    if (trial?.core.endStep() === 0) this.pause();
    else if (trial)
      this.#attempt("restart", () => this.#adopt(new Trial(new Run(trial.core.restart()), trial.patterns)));
  }

  newWeights(): void {
    const trial = this.trial;
    if (trial) this.#attempt("newWeights", () => this.#start(edited(trial, "seed", freshSeed())));
  }

  undo(): void {
    const earlier = this.#past.pop();
    if (!earlier) return;
    this.#attempt("undo", () => {
      this.playback.halt();
      this.trial?.run.free();
      ({ trial: this.trial, ghosts: this.ghosts } = earlier);
      this.#gesture.until = 0;
    });
  }

  /** Opens a link or the text of a saved file, at its own moment or at `epoch`. */
  open(source: string, epoch?: number): void {
    this.#attempt("open", () => {
      const replay = new Replay(source, { history: true, epoch });
      this.#dropReplay();
      this.playback.halt();
      this.replay = replay;
    });
  }

  /** Keeps the earlier trial, or if there is none, the replay as far as it has come. */
  cancelReplay(): void {
    this.#attempt("open", () => (this.trial ? this.#dropReplay() : this.#finishReplay()));
  }

  refuse(source: string, refusal: Refusal): void {
    this.refused = { source, refusal };
    this.onChange();
  }

  /** Takes away the last refusal and the notes. */
  dismiss(): void {
    this.refused = null;
    this.notes = [];
    this.onChange();
  }

  clearGhosts(): void {
    this.ghosts = [];
    this.onChange();
  }

  /** One frame's share of the work. Returns whether there is more. Training waits unless `mayTrain`. */
  work(milliseconds: number, elapsed: number, mayTrain: boolean): boolean {
    const deadline = performance.now() + milliseconds;
    if (this.replay?.advance(milliseconds)) this.#finishReplay();
    const { trial, playback } = this;
    if (!trial || this.replay) return this.replay !== null;
    trial.catchUp();
    if (mayTrain) playback.advance(trial, deadline - performance.now(), elapsed);
    trial.isMoving = mayTrain && playback.isBusy;
    const isByPattern = playback.isByPattern(trial) && playback.isPlaying;
    if (trial.isMoving && trial.isSlowToMeasure && !isByPattern) trial.recall();
    else trial.measure(deadline - performance.now());
    return trial.isMoving || !trial.isMeasured;
  }

  free(): void {
    this.#dropReplay();
    for (const { trial } of this.#past.splice(0)) trial.run.free();
    this.trial?.run.free();
    this.trial = null;
  }

  #attempt(source: string, action: () => void): void {
    this.refused = null;
    try {
      action();
    } catch (error) {
      if (!isLabError(error)) throw error;
      this.refused = { source, refusal: error };
    }
    this.onChange();
  }

  #start(experiment: Experiment, source?: string): void {
    this.#adopt(new Trial(startQuickly(experiment), patternsOf(experiment)), source);
  }

  #adopt(trial: Trial, source = ""): void {
    const old = this.trial;
    const wasPlaying = this.playback.isPlaying;
    this.#dropReplay();
    this.playback.halt();
    this.trial = trial;
    trial.run.onChange = () => {
      trial.isStale = true;
      this.onChange();
    };
    this.notes = [];
    // Restart and New weights wait, so that the start can be seen; an edited setting carries on.
    if (wasPlaying && source) this.playback.play();
    const isSameGesture = source !== "" && source === this.#gesture.source && performance.now() < this.#gesture.until;
    this.#gesture = { source, until: performance.now() + GESTURE_MILLISECONDS };
    if (isSameGesture) old?.run.free();
    else if (old) this.#remember(old, trial);
  }

  #remember(old: Trial, trial: Trial): void {
    this.#past.push({ trial: old, ghosts: this.ghosts });
    const isTooMany = () =>
      this.#past.length > MOST_UNDOS || sum(this.#past, ({ trial }) => trial.bulk) > MOST_UNDO_BULK;
    while (this.#past.length > 1 && isTooMany()) this.#past.shift()?.trial.run.free();
    const samples = samplesOf(old);
    // Errors on other data are not comparable.
    const isOtherTable = old.patterns?.inputs !== trial.patterns?.inputs;
    if (isOtherTable || differences(old.experiment, trial.experiment).some(({ section }) => section === "data"))
      this.ghosts = [];
    else if (old.core.endStep() > 0) {
      const { core, trainedWith: experiment, outline } = old;
      const ghost = { samples, experiment, path: core.path(), widths: outline.widths, histogram: core.histogram() };
      this.ghosts = [...this.ghosts, ghost].slice(-MOST_GHOSTS);
    }
  }

  #finishReplay(): void {
    const replay = this.replay;
    if (!replay) return;
    replay.cancel();
    this.replay = null;
    this.#adopt(new Trial(replay.run));
    this.ghosts = [];
    this.notes = replay.run.notes;
    this.onOpened(replay.run);
  }

  #dropReplay(): void {
    this.replay?.cancel();
    this.replay?.run.free();
    this.replay = null;
  }
}
