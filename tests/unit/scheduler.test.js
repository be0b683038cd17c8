import { afterEach, expect, test, vi } from "vitest";

const REFRESH = 1000 / 60;

afterEach(() => vi.unstubAllGlobals());

/** The overtime given in each frame, on a 60 Hz screen where all else in the frames takes `costs`. */
async function overtimes(costs) {
  let [now, onFrame] = [0, null];
  vi.stubGlobal("requestAnimationFrame", (callback) => {
    onFrame = callback;
  });
  vi.resetModules();
  const { requestFrame } = await import("../../www/src/engine/scheduler.ts");
  const given = [];
  requestFrame({ frame: (_milliseconds, _elapsed, overtime) => given.push(overtime) > 0 });
  for (const cost of costs) {
    onFrame(now);
    now += REFRESH * Math.ceil((cost + given.at(-1)) / REFRESH);
  }
  return given;
}

const frames = (count, cost) => Array(count).fill(cost);

test("a few late frames earn training no overtime", async () => {
  expect(Math.max(...(await overtimes([...frames(5, 300), ...frames(20, 10), ...frames(5, 300), 10])))).toBe(0);
});

test("where every frame is slow training gets overtime, within a limit", async () => {
  expect((await overtimes(frames(40, 45))).at(-1)).toBeGreaterThan(10);
  expect((await overtimes(frames(40, 400))).at(-1)).toBe(20);
});

test("overtime ends once the frames can be quick again", async () => {
  expect((await overtimes([...frames(40, 400), ...frames(5, 12)])).at(-1)).toBe(0);
});
