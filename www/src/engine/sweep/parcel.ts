// A report on its way from a worker. The main thread receives one array much sooner than one for each run.

import type { Outcome, Report } from "./runner.js";

export interface Parcel {
  /** Each run's losses lie in `losses`, up to its `end`. */
  outcomes: (Omit<Outcome, "losses"> & { end: number })[];
  losses: Float32Array;
  share: number;
}

export function packed({ outcomes, share }: Report): Parcel {
  const all = new Float32Array(outcomes.reduce((total, { losses }) => total + (losses?.length ?? 0), 0));
  let end = 0;
  const rest = outcomes.map(({ losses, ...outcome }) => {
    all.set(losses ?? [], end);
    end += losses?.length ?? 0;
    return { ...outcome, end };
  });
  return { outcomes: rest, losses: all, share };
}

export function unpacked({ outcomes, losses, share }: Parcel): Report {
  const whole = outcomes.map(({ index, metrics, imprint, end }, place) => {
    const start = outcomes[place - 1]?.end ?? 0;
    return { index, metrics, imprint, losses: end > start ? losses.subarray(start, end) : null };
  });
  return { outcomes: whole, share };
}
