// Where the student stands within one step, and keeping the run in time with that.
//
// The run stays before the step until its last number is reached, and then really takes it.

import { SLICE_MILLISECONDS } from "../../engine/next-task.js";
import { TraceReader } from "../../engine/trace.js";
import type { Trial } from "../../state/trial.js";
import type { WalkOptions } from "../../state/walk-options.js";
import type { Ui } from "../../ui/ui.js";
import { Itinerary, type Spot, type Stride } from "./working/itinerary.js";
import { Terms } from "./working/terms.js";

/** Work that may take several frames. It yields after each slice. */
export type SlicedWork = Generator<void, void>;

export class Walk {
  terms!: Terms;
  itinerary!: Itinerary;
  /** The patterns that were presented before this one. */
  step = 0;
  /** The same, as whole epochs and the patterns since. */
  epoch = 0;
  position = 0;
  /** The last number reached. */
  at = 0;
  focus: Spot = [0, 0, 0, 0];
  /** In practice, whether the number at `at` is still to be given. */
  isAsking = false;
  /** The unit or weight under the pointer, as a term's `place`. */
  lit = "";
  #ui!: Ui;
  #trial: Trial | null = null;
  #moment = 0;
  /** Quick presses wait their turn. */
  #queue: SlicedWork[] = [];

  /** `beforeUpdate` is run while the network still has its old weights. */
  constructor(readonly beforeUpdate: (ui: Ui) => SlicedWork) {}

  get options(): WalkOptions {
    return this.#ui.display.now.walk;
  }

  get stride(): Stride {
    return this.options.isPractice ? "number" : this.options.byUnit ? "unit" : "layer";
  }

  get spot(): Spot {
    return this.itinerary.spotAt(this.at);
  }

  get isTaken(): boolean {
    return this.at === this.itinerary.last;
  }

  get isBusy(): boolean {
    return this.#queue.length > 0;
  }

  knows(spot: Spot): boolean {
    return this.itinerary.indexOf(spot) <= this.at - Number(this.isAsking);
  }

  /** Takes in whatever has happened to the run. Called before every rendering. */
  follow(ui: Ui): void {
    const { trial, session } = ui;
    this.#ui = ui;
    if (session.playback.isBusy) session.pause();
    const { isFromLink, at, focus } = this.options;
    if (trial !== this.#trial || trial.moment !== this.#moment || isFromLink) {
      // After a new rate or weight, the same formula stays in view with its new numbers.
      const stays = trial === this.#trial && trial.core.step() === this.step && !this.isTaken;
      this.#queue = [];
      this.#trial = trial;
      this.#readTrace();
      if (!stays) this.#arrive(0);
      // A link leaves out the first spot.
      const linked = this.itinerary.read(at);
      const index = linked ? this.itinerary.indexOf(linked) : 0;
      if (isFromLink) this.#queue.push(this.#reopen(index, this.itinerary.read(focus)));
      if (isFromLink) this.set({ isFromLink: false });
    }
    this.#work();
  }

  set(changes: Partial<WalkOptions>): void {
    this.#ui.display.set({ walk: { ...this.options, ...changes } });
  }

  choose(focus: Spot): void {
    // Any other formula could give the answer away.
    if (this.isAsking) return;
    this.focus = focus;
    this.set({ focus: focus.join(".") });
  }

  reveal(): void {
    this.isAsking = false;
    this.#ui.refresh();
  }

  light(place: string): void {
    this.lit = place;
    this.#ui.refresh();
  }

  next(): void {
    this.#setOff(() => this.at + 1);
  }

  back(): void {
    this.#setOff(() => Math.max(this.itinerary.around(this.at, this.stride)[0] - 1, this.step > 0 ? -1 : 0));
  }

  goTo(index: number): void {
    this.#setOff(() => index);
  }

  /** Past either end lies the neighbouring pattern. */
  #setOff(destination: () => number): void {
    // A script or a control may have changed the run since the last frame.
    const { session } = this.#ui;
    session.trial?.catchUp();
    this.follow({ ...this.#ui, trial: session.trial as Trial });
    this.#queue.push(this.#travel(destination));
    this.#work();
  }

  /** Presents another pattern in this step, or if this step has been taken, in the next. */
  present(input: number[], target: number[]): void {
    const { session } = this.#ui;
    if (this.isBusy) return;
    session.change({ pattern: { input, target } }, "pattern");
    if (!session.refused) this.#arrive(0);
  }

  free(): void {
    this.terms?.trace.free();
  }

  #work(): void {
    const deadline = performance.now() + SLICE_MILLISECONDS;
    while (this.isBusy && performance.now() < deadline) {
      if (this.#queue[0]?.next().done) this.#queue.shift();
      this.#ui.refresh();
    }
  }

  #readTrace(): void {
    const { core, outline, experiment, moment, position } = this.#ui.trial;
    this.free();
    this.terms = new Terms(new TraceReader(core, outline.widths), experiment);
    this.itinerary = new Itinerary(outline.widths, experiment.network.bias === "learned");
    [this.step, this.epoch, this.position] = [core.step(), core.epoch(), position];
    this.#moment = moment;
  }

  #arrive(index: number, stride = this.stride): void {
    const [first, last] = this.itinerary.around(index, stride);
    const [stage, level, unit, part] = this.itinerary.spotAt(first);
    // Of several weights, one from a unit says more than the bias does.
    this.focus = [stage, level, unit, last > first ? Math.max(part, this.itinerary.spotAt(last)[3] && 1) : part];
    this.at = last;
    this.lit = "";
    this.isAsking = this.options.isPractice && last > 0;
    this.set(last > 0 ? { at: this.spot.join("."), focus: this.focus.join(".") } : { at: "", focus: "" });
  }

  *#travel(destination: () => number): SlicedWork {
    const [index, { last }] = [destination(), this.itinerary];
    if (index < 0 || index > last) {
      if (index < 0) yield* this.#move("seek", this.step - 1);
      this.#readTrace();
      this.#arrive(0);
      if (index < 0) yield* this.#reachEnd();
    } else if (this.itinerary.around(index, this.stride)[1] < last) {
      if (this.isTaken) yield* this.#move("seek", this.step);
      this.#arrive(index);
    } else if (!this.isTaken) yield* this.#reachEnd();
  }

  /** A link made at the end of a step holds the run after it. */
  *#reopen(index: number, focus: Spot | null): SlicedWork {
    if (index < this.itinerary.last) this.#arrive(index, "number");
    else if (this.step > 0) yield* this.#travel(() => -1);
    if (focus) this.choose(focus);
  }

  *#reachEnd(): SlicedWork {
    const { core, status, experiment } = this.#ui.trial;
    // Retracing a step must not drop what has been recorded after it.
    const how = this.step < core.endStep() ? "seek" : "train";
    yield* this.beforeUpdate(this.#ui);
    // A run that is solved, or at its limit, is let past its stop for this one step.
    const isLifted = how === "train" && (status === "solved" || status === "limit");
    if (isLifted) core.change({ stop: { tolerance: null, epochs: null } });
    yield* this.#move(how, this.step + 1);
    if (isLifted && core.status() !== "diverged") core.change({ stop: experiment.stop });
    this.#noteMove();
    const hasArrived = core.step() === this.step + 1;
    if (!hasArrived) this.#readTrace();
    this.#arrive(hasArrived ? this.itinerary.last : 0);
  }

  *#move(how: "train" | "seek", step: number): SlicedWork {
    while (!this.#ui.trial.core[how]({ unit: "step", count: step }, SLICE_MILLISECONDS)) {
      // The way may lead past an edit of the patterns.
      this.#noteMove();
      yield;
    }
    this.#noteMove();
  }

  #noteMove(): void {
    const { trial } = this.#ui;
    trial.readSettings();
    trial.noteMove();
    this.#moment = trial.moment;
  }
}
