import type { Run } from "../engine/run.js";
import type { Change, Experiment, FullExperiment } from "../engine/types.js";
import type { Mark, Marks, Metrics, Outline, Status } from "../generated/types.js";
import { type Patterns, patternsOf, withPatterns } from "./table.js";

/** More points than this would hide the picture, and take too long to draw. */
const MOST_SHOWN = 2000;
/** While training, a reading may take at most this share of the time. */
const READING_SHARE = 1 / 25;

interface Reading {
  value: unknown;
  moment: number;
  freshUntil: number;
}

let moments = 0;

/** Whatever this data does not have stays at its default. */
export function sliceWithin({ inputs, widths, classes }: Outline, [across = 0, up = 1, target = 0]: readonly number[]) {
  const hasAxes = inputs > 2 && across !== up && Math.max(across, up) < inputs;
  const hasTarget = (classes === 0 || inputs === 1) && target < (widths.at(-1) as number);
  return [hasAxes ? across : 0, hasAxes ? up : 1, hasTarget ? target : 0] as const;
}

export function markAt({ x, y, answer }: Marks, index: number): Mark {
  return { x: x[index] as number, y: y[index] as number, answer: answer[index] as number };
}

/** A run as the page sees it: with what has been read from it, so that nothing is asked of the engine twice. */
export class Trial {
  outline!: Outline;
  /** The patterns that are drawn, and for each its x, y and answer. */
  shown!: Uint32Array;
  marks!: Marks;
  /** The inputs that run across and up the plot, and the target that it shows. */
  slice: readonly [number, number, number] = [0, 1, 0];
  /** Null for a generated shape. */
  patterns: Patterns | null;
  /** Changes when the patterns are edited, or the run goes back or forth over an edit. */
  revision = 0;
  /** Unique to this trial. */
  readonly id = ++moments;
  /** Changes with every step and every change, and never repeats, even between trials. */
  moment = ++moments;
  settings!: Experiment;
  experiment!: FullExperiment;
  /** The last measurement. On large data it can be some frames old, or still to come. */
  metrics: Metrics | null = null;
  /** While it is, costly readings are taken less often than every frame. */
  isMoving = false;
  isStale = false;
  #rules = "";
  #measuredAt = 0;
  #beforeChange: { step: number; experiment: FullExperiment } | null = null;
  readonly #readings = new Map<string, Reading>();

  /** Giving the run's `patterns`, where they are at hand, saves reading them. */
  constructor(
    readonly run: Run,
    patterns?: Patterns | null,
  ) {
    this.patterns = patterns ?? patternsOf(run.core.settings());
    run.core.keepHistory();
    this.#readPatterns();
    this.readSettings();
  }

  get core() {
    return this.run.core;
  }

  get isMeasured(): boolean {
    return this.#measuredAt === this.moment;
  }

  /** About how many numbers it holds: its patterns, and its weights with their checkpoints. */
  get bulk(): number {
    const { trainCount, testCount, inputs, widths } = this.outline;
    return (trainCount + testCount) * (inputs + (widths.at(-1) ?? 0)) + Math.min(200 * this.parameterCount, 5e6);
  }

  /** Weights and biases together. */
  get parameterCount(): number {
    const bias = this.experiment.network.bias === "none" ? 0 : 1;
    return this.outline.widths.reduce((sum, units, level, all) => sum + units * ((all[level - 1] ?? -bias) + bias), 0);
  }

  /** The patterns presented in the epoch that is under way. */
  get position(): number {
    return Math.round((this.core.epochAt(this.core.step()) - this.core.epoch()) * this.outline.trainCount);
  }

  get status(): Status {
    return this.core.status();
  }

  /** Whether it has been taken back to an earlier moment, with its future still on record. */
  get isRewound(): boolean {
    return this.core.step() < this.core.endStep() && this.status !== "diverged";
  }

  /** The settings without the changes made after the last step, which its curves owe nothing to. */
  get trainedWith(): FullExperiment {
    return this.#beforeChange?.step === this.core.endStep() ? this.#beforeChange.experiment : this.experiment;
  }

  change(change: Change): void {
    const step = this.core.step();
    if (this.#beforeChange?.step !== step) this.#beforeChange = { step, experiment: this.experiment };
    this.run.change(change);
    this.catchUp();
  }

  #readPatterns(): void {
    this.revision = this.core.revision();
    this.#rules = "";
    this.#readings.clear();
    this.core.lookAt(...this.slice);
    this.outline = this.core.outline();
    const count = this.outline.trainCount + this.outline.testCount;
    const shownCount = Math.min(count, MOST_SHOWN);
    this.shown = Uint32Array.from({ length: shownCount }, (_, i) => (i * count) / shownCount);
    this.marks = this.core.marks(this.shown);
  }

  readSettings(): void {
    if (this.revision !== this.core.revision()) {
      this.patterns = patternsOf(this.core.settings());
      this.#readPatterns();
    }
    // Views redraw their controls when `experiment` is replaced.
    const rules = JSON.stringify(this.core.rules());
    if (rules === this.#rules) return;
    this.#rules = rules;
    const { given, full } = this.core.withoutTable();
    this.settings = withPatterns(given, this.patterns);
    this.experiment = withPatterns(full as FullExperiment, this.patterns);
  }

  /** Turns the plot to a slice. */
  lookAt(wanted: readonly number[]): void {
    const slice = sliceWithin(this.outline, wanted);
    if (String(slice) === String(this.slice)) return;
    this.slice = slice;
    this.core.lookAt(...slice);
    this.outline = this.core.outline();
    this.marks = this.core.marks(this.shown);
    this.#readings.clear();
    this.noteMove();
  }

  /** Takes in what has been done through the run's own methods, whether by the page or by a script. */
  catchUp(): void {
    if (!this.isStale) return;
    this.isStale = false;
    this.readSettings();
    this.noteMove();
  }

  noteMove(): void {
    this.moment = ++moments;
  }

  /** Measures for up to `milliseconds`, carrying on from last time if nothing has moved. */
  measure(milliseconds: number): void {
    if (this.isMeasured) return;
    const metrics = this.core.measure(milliseconds);
    if (metrics) {
      this.metrics = metrics;
      this.#measuredAt = this.moment;
      // Mistakes and the confusion matrix come from the measurement.
      if (!this.isMoving) this.#readings.clear();
    }
  }

  /** Whether measuring takes so long that it should not be tried between the frames of fast training. */
  get isSlowToMeasure(): boolean {
    return (this.parameterCount + 100) * (this.outline.trainCount + this.outline.testCount) > 4e6;
  }

  /** Makes do with the scores from the end of the last epoch. */
  recall(): void {
    this.metrics = this.core.lastRecorded() ?? this.metrics;
  }

  /** What `take` gives at this moment. While training it may be `patience` milliseconds old, or more if it is slow. */
  read<T>(name: string, patience: number, take: () => T): T {
    const last = this.#readings.get(name);
    const start = performance.now();
    if (last && (last.moment === this.moment || (this.isMoving && start < last.freshUntil))) return last.value as T;
    const value = take();
    const freshUntil = start + Math.max(patience, (performance.now() - start) / READING_SHARE);
    this.#readings.set(name, { value, moment: this.moment, freshUntil });
    return value;
  }
}
