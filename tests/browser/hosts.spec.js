// Real hosts, from their own packages.

import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { ensurePython, mkdocsMaterial } from "../../scripts/setup/python.js";
import { root } from "../../scripts/support/paths.js";
import { epochOf, expectWorking, figure, SCRIPT, test } from "./site.js";
import { box, button, expect, experimentOf, inLab, settled } from "./support.js";

test("a scaled reveal.js deck: pointer, keys and centring", async ({ page, site }) => {
  cpSync(join(root, "node_modules", "reveal.js", "dist"), join(site.folder, "reveal"), { recursive: true });
  const styles = ["reveal", "theme/black"].map((name) => `<link rel="stylesheet" href="reveal/${name}.css">`);
  const slides = ["Before", figure("epoch=40", 'controls="rate"'), "After"].map((text) => `<section>${text}</section>`);
  await site.show(`<!doctype html><html lang="en">${styles.join("")}${SCRIPT}
    <div class="reveal"><div class="slides">${slides.join("")}</div></div><script src="reveal/reveal.js"></script>
    <script>Reveal.initialize({ width: 700, height: 420, hash: true, transition: "none", viewDistance: 1 })</script>`);
  const slide = () => page.evaluate(() => Reveal.getIndices().h);
  const lab = page.locator("backprop-lab");
  await page.waitForFunction(() => Reveal.isReady());
  expect(await page.evaluate(() => Reveal.getScale())).toBeGreaterThan(1.5);
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".root")).toHaveCSS("color-scheme", "dark");
  await epochOf(lab);
  await settled(page);

  const tick = await page.locator(".chart text", { hasText: /^20$/ }).boundingBox();
  await page.mouse.click(tick.x + tick.width / 2, tick.y - 40);
  await expect.poll(() => epochOf(lab)).toBe(20);
  await page.keyboard.press("ArrowRight");
  await expect.poll(() => epochOf(lab)).toBe(21);
  await page.getByRole("slider", { name: "Rate η" }).press("ArrowRight");
  await expect(box(page, "Rate η")).toHaveValue("0.05");
  await expectWorking(page, 21);
  await button(page, "Train").press("Space");
  await expect(button(page, "Pause")).toBeVisible();
  expect(await slide()).toBe(1);

  // A presenter's clicker still turns the page, and the figure that it leaves comes to rest.
  await page.keyboard.press("PageDown");
  expect(await slide()).toBe(2);
  await expect(page).toHaveURL(/#\/2$/);
  await expect(lab).toBeHidden();
  await settled(page);

  // A deck that opens on the figure is laid out before the engine has started.
  await page.keyboard.press("PageUp");
  await expect(page).toHaveURL(/#\/1$/);
  await page.reload();
  await expect(lab.locator(".counter strong")).toHaveText("40");
  await expect(lab).toBeInViewport({ ratio: 0.99 });
});

test("an MkDocs Material site with instant navigation", { tag: "@more" }, async ({ page, site }) => {
  test.slow();
  const theme = { name: "material", font: false, features: ["navigation.instant"] };
  const config = { site_name: "Notes", site_url: `${site.url}/notes/`, site_dir: "../notes", theme };
  site.write("source/mkdocs.yml", JSON.stringify(config));
  site.write("source/docs/index.md", `# Circle\n\n${SCRIPT}\n${figure("epoch=5", 'controls="rate"')}\n`);
  site.write("source/docs/moons.md", `# Moons\n\n${SCRIPT}\n${figure("shape=moons&epoch=7")}\n`);
  const cwd = join(site.folder, "source");
  execFileSync(ensurePython(mkdocsMaterial), ["-m", "mkdocs", "build", "--quiet"], { cwd, stdio: "pipe" });

  await page.goto(`${site.url}/notes/`);
  await expectWorking(page);
  // Outside a figure, "n" and "." go to the next page and "s" to the search box.
  await box(page, "Rate η").fill("");
  await box(page, "Rate η").pressSequentially("0.25");
  await box(page, "Rate η").press("Enter");
  await button(page, "Restart").press("s");
  await expect(button(page, "Restart")).toBeFocused();
  expect((await experimentOf(page)).training.rate).toBe(0.25);

  await inLab(page, (lab) => Object.assign(window, { first: lab }) && null);
  await page.getByRole("link", { name: "Moons" }).first().click();
  await expectWorking(page, 7);
  expect((await experimentOf(page)).data.shape).toBe("moons");
  // Had the page been reloaded, `first` would be gone.
  expect(await page.evaluate(() => first.run)).toBeNull();
  await page.goBack();
  await expectWorking(page);
});
