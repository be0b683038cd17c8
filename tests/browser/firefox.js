// The system's Firefox, through geckodriver, since Playwright drives only a Firefox build of its own.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

/** Opens an address, and returns the result of `action(element)` once the first lab there is ready. */
export async function inFirefox(url, action) {
  const { BACKPROP_LAB_GECKODRIVER: program, BACKPROP_LAB_FIREFOX: binary } = process.env;
  const driver = spawn(program, ["--port=0", "--websocket-port=0"], { stdio: ["ignore", "pipe", "ignore"] });
  try {
    const address = await new Promise((resolve, reject) => {
      driver.on("error", reject).on("exit", () => reject(new Error("geckodriver did not start")));
      createInterface(driver.stdout).on(
        "line",
        (line) => line.includes("Listening") && resolve(line.split(" ").at(-1)),
      );
    });
    const send = async (path, body, method = "POST") => {
      const request = { method, headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
      const response = await fetch(`http://${address}/session${path}`, request);
      const { value } = await response.json();
      if (!response.ok) throw new Error(value.message);
      return value;
    };
    const options = { "moz:firefoxOptions": { binary, args: ["-headless"] }, timeouts: { script: 80_000 } };
    const { sessionId } = await send("", { capabilities: { alwaysMatch: options } });
    try {
      await send(`/${sessionId}/url`, { url });
      const script = `const lab = document.querySelector("backprop-lab"); return lab.ready.then(() => (${action})(lab));`;
      return await send(`/${sessionId}/execute/sync`, { script, args: [] });
    } finally {
      await send(`/${sessionId}`, undefined, "DELETE");
    }
  } finally {
    driver.kill();
  }
}
