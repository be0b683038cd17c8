import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findBrowserProgram } from "../setup/browsers.js";
import { run } from "../support/commands.js";
import { root } from "../support/paths.js";

const drivers = /** @type {const} */ ({
  chromium: { flag: "--chrome", driver: "chromedriver", capability: "goog:chromeOptions" },
  firefox: { flag: "--firefox", driver: "geckodriver", capability: "moz:firefoxOptions" },
});

/** Runs the golden hashes as WebAssembly in a headless browser. @param {keyof typeof drivers} browser */
export function testWasmIn(browser) {
  const { flag, driver, capability } = drivers[browser];

  // Left alone, a driver picks a browser itself, which may not be the one that was found or chosen.
  const capabilities = join(root, "target", `webdriver-${browser}.json`);
  mkdirSync(join(root, "target"), { recursive: true });
  writeFileSync(capabilities, JSON.stringify({ [capability]: { binary: findBrowserProgram(browser) } }));

  const env = { WASM_BINDGEN_TEST_TIMEOUT: "120", ...process.env, WASM_BINDGEN_TEST_WEBDRIVER_JSON: capabilities };
  const inBrowser = ["--headless", flag, `--${driver}`, findBrowserProgram(driver) ?? driver];
  run("wasm-pack", ["test", ...inBrowser, "--release", "--mode", "no-install", "--test", "golden"], { env });
}
