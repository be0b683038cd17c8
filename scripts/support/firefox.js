// The system's Firefox, through geckodriver, since Playwright drives only a Firefox build of its own.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { findBrowserProgram } from "../setup/browsers.js";

/** Opens an address in a new Firefox, and returns the value of `expression` there, which may be a promise.
 * @param {string} url @param {string} expression @returns {Promise<any>} */
export async function evaluateInFirefox(url, expression) {
  const program = String(findBrowserProgram("geckodriver"));
  const driver = spawn(program, ["--port=0", "--websocket-port=0"], { stdio: ["ignore", "pipe", "ignore"] });
  try {
    const address = await new Promise((resolve, reject) => {
      driver.on("error", reject).on("exit", () => reject(new Error("geckodriver did not start")));
      createInterface(driver.stdout).on(
        "line",
        (line) => line.includes("Listening") && resolve(line.split(" ").at(-1)),
      );
    });
    /** @param {string} path @param {unknown} body */
    const send = async (path, body, method = "POST") => {
      const request = { method, headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
      const response = await fetch(`http://${address}/session${path}`, request);
      const { value } = await response.json();
      if (!response.ok) throw new Error(value.message);
      return value;
    };
    const options = { binary: findBrowserProgram("firefox"), args: ["-headless", "--width=1400", "--height=900"] };
    const capabilities = { alwaysMatch: { "moz:firefoxOptions": options, timeouts: { script: 280_000 } } };
    const { sessionId } = await send("", { capabilities });
    try {
      await send(`/${sessionId}/url`, { url });
      return await send(`/${sessionId}/execute/sync`, { script: `return ${expression};`, args: [] });
    } finally {
      await send(`/${sessionId}`, undefined, "DELETE");
    }
  } finally {
    driver.kill();
  }
}
