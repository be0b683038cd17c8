// A report on its way from a worker. The main thread receives two long arrays much sooner than two for each run.

import type { Losses, Outcome, Report } from "./runner.js";

export interface PackedReport {
  /** Each run's losses lie in `losses`, up to its `end`. */
  outcomes: (Omit<Outcome, "losses"> & { end: number })[];
  losses: Losses;
  share: number;
}

export function packed({ outcomes, share }: Report): PackedReport {
  const length = outcomes.reduce((total, { losses }) => total + (losses?.train.length ?? 0), 0);
  const [train, test] = [new Float32Array(length), new Float32Array(length)];
  let end = 0;
  const rest = outcomes.map(({ losses, ...outcome }) => {
    if (losses) {
      train.set(losses.train, end);
      test.set(losses.test, end);
      end += losses.train.length;
    }
    return { ...outcome, end };
  });
  return { outcomes: rest, losses: { train, test }, share };
}

export function unpacked({ outcomes, losses: { train, test }, share }: PackedReport): Report {
  const whole = outcomes.map(({ index, metrics, weights, end }, place) => {
    const start = outcomes[place - 1]?.end ?? 0;
    const losses = end > start ? { train: train.subarray(start, end), test: test.subarray(start, end) } : null;
    return { index, metrics, weights, losses };
  });
  return { outcomes: whole, share };
}
