import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { ensureBrowserPrograms, findBrowserProgram } from "../../scripts/setup/browsers.js";
import { serve } from "../../scripts/support/serve.js";

/** @typedef {(path: string) => Promise<import("@playwright/test").Page>} OpenPage */

/** Runs `body` with one Chromium, in which `open("dist/index.html")` loads a file of the checkout in a new process.
 * @param {(session: { open: OpenPage, machine: string }) => Promise<void>} body */
export async function withChromium(body) {
  ensureBrowserPrograms(["chromium"]);
  const browser = await chromium.launch({ executablePath: findBrowserProgram("chromium") });
  const server = await serve(".");
  /** @type {OpenPage} */
  const open = async (path) => {
    const page = await browser.newPage({ baseURL: server.url });
    await page.goto(path);
    return page;
  };
  try {
    await body({
      open,
      machine: `Chromium ${browser.version()} on ${cpus()[0]?.model.trim()}, ${cpus().length} cores`,
    });
  } finally {
    await browser.close();
    await server.close();
  }
}

/** Makes a page's processor that many times slower. @param {import("@playwright/test").Page} page @param {number} rate */
export async function slowDown(page, rate) {
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
}
