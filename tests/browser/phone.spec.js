// What phones do differently.

import { button, expect, metricsOf, openLab, settled, test } from "./support.js";

test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, deviceScaleFactor: 3 });

test("a finger scrubs the timeline as it drags sideways, though its events have no movementX", async ({ page }) => {
  await openLab(page, "epoch=100");
  const timeline = page.locator(".timeline");
  await settled(page);
  const { x, y, width } = await timeline.boundingBox();
  const touch = (type, across, down) =>
    timeline.dispatchEvent(type, { pointerType: "touch", clientX: x + across * width, clientY: y + down });
  await touch("pointerdown", 0.5, 10);
  await touch("pointermove", 0.48, 40);
  await settled(page);
  expect((await metricsOf(page)).epoch).toBe(100);
  await touch("pointermove", 0.3, 12);
  await expect.poll(async () => (await metricsOf(page)).epoch).toBeLessThan(50);
});

test("no text box is small enough for an iPhone to zoom in on", async ({ page }) => {
  await openLab(page);
  await button(page, "Share").click();
  await expect(page.locator("dialog textarea")).toBeVisible();
  const sizes = await page
    .locator("textarea, input[type=text]")
    .evaluateAll((boxes) => boxes.map((box) => Number.parseFloat(getComputedStyle(box).fontSize)));
  expect(Math.min(...sizes)).toBe(16);
});

test("no canvas of the longest network is larger than iOS allows", async ({ page }) => {
  test.slow();
  await page.setViewportSize({ width: 1024, height: 1366 });
  await openLab(page, `points=20&hidden=${Array(16).fill(16)}`);
  const largestArea = () =>
    page.locator("canvas").evaluateAll((all) => Math.max(...all.map(({ width, height }) => width * height)));
  await expect.poll(largestArea, { timeout: 30_000 }).toBeGreaterThan(1e6);
  expect(await largestArea()).toBeLessThanOrEqual(4096 ** 2);
});
