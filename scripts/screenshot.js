// Makes the picture in the README.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildAll } from "./build/steps.js";
import { ensureBrowserPrograms, findBrowserProgram } from "./setup/browsers.js";
import { root } from "./support/paths.js";
import { main } from "./support/report.js";

const LINK = "#lab=1&seed=7&shape=spiral&noise=0.3&hidden=8,6&rate=0.005&momentum=0.5&batch=1&epoch=1200&end";

await main(async () => {
  await buildAll();
  ensureBrowserPrograms(["chromium"]);
  const { chromium } = await import("@playwright/test");
  const browser = await chromium.launch({ executablePath: findBrowserProgram("chromium") });
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, locale: "en-GB" });
  await page.goto(pathToFileURL(join(root, "dist", "index.html")) + LINK);
  await page.locator("backprop-lab").evaluate((/** @type {any} */ lab) => lab.ready);
  // The pictures are refined over the next few frames.
  await page.waitForTimeout(2000);
  await page.screenshot({ path: join(root, "docs", "train.png") });
  await browser.close();
});
