// The one requestAnimationFrame loop, shared by every figure on a page. It runs only while someone has work.

export interface Animated {
  /**
   * Works for about `milliseconds`, and trains for `overtime` more, `elapsed` after the last frame.
   * Returns whether it wants another.
   */
  frame(milliseconds: number, elapsed: number, overtime: number): boolean;
}

const LEAST_BUDGET = 4;
const MOST_BUDGET = 13;
const MOST_OVERTIME = 20;
const USUAL_INTERVAL = 1000 / 60;

const waiting = new Set<Animated>();
const intervals: number[] = [];
let isRequested = false;
let lastFrame: number | null = null;
let budget = 7;

export function requestFrame(client: Animated): void {
  waiting.add(client);
  if (!isRequested) requestAnimationFrame(runFrame);
  isRequested = true;
}

export function cancelFrame(client: Animated): void {
  waiting.delete(client);
}

function runFrame(now: number): void {
  const elapsed = lastFrame === null ? USUAL_INTERVAL : now - lastFrame;
  if (lastFrame !== null) adjustBudget(elapsed);
  const deadline = performance.now() + budget;
  const clients = [...waiting];
  const extra = overtime() / clients.length;
  try {
    for (const [index, client] of clients.entries()) {
      // Those left over are first in line next time.
      const left = Math.max(deadline - performance.now(), 0);
      if (left === 0 && index > 0) break;
      if (waiting.delete(client) && client.frame(left / (clients.length - index), elapsed, extra)) waiting.add(client);
    }
  } finally {
    isRequested = waiting.size > 0;
    lastFrame = isRequested ? now : null;
    if (isRequested) requestAnimationFrame(runFrame);
  }
}

/** Where drawing alone makes every frame late, no budget is met, and training would get next to no time. */
function overtime(): number {
  const recent = intervals.slice(-8);
  // Only half of the excess, so that overtime cannot itself keep the frames slow.
  const share = (Math.min(...recent) - 1.5 * USUAL_INTERVAL) / 2;
  return recent.length < 8 ? 0 : Math.min(Math.max(share, 0), MOST_OVERTIME);
}

/** What the browser spends on layout and painting cannot be timed, so the budget creeps up until a frame is late. */
function adjustBudget(elapsed: number): void {
  intervals.push(elapsed);
  if (intervals.length > 120) intervals.shift();
  // Screens run at anything from 30 to 144 Hz.
  const interval = [...intervals].sort((a, b) => a - b)[intervals.length >> 3] ?? USUAL_INTERVAL;
  budget = elapsed > 1.5 * interval ? Math.max(LEAST_BUDGET, budget - 0.7) : Math.min(MOST_BUDGET, budget + 0.03);
}
