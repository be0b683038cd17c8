// The packed package, in a Vite project of its own.

import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build, createServer, preview } from "vite";
import { installPacked } from "../support/packed.js";
import { expectWorking, figure, notes } from "./site.js";
import { expect, inLab, test } from "./support.js";

const MAIN = `import "backprop-lab/element";
  import { load } from "backprop-lab";
  window.metrics = load().then((lab) => lab.start().train({ epochs: 5 }));`;

test("the element and the library work in a Vite project, served and built", async ({ page }) => {
  test.slow();
  const root = realpathSync(mkdtempSync(join(tmpdir(), "backprop-lab-")));
  installPacked(root);
  writeFileSync(join(root, "main.js"), MAIN);
  writeFileSync(join(root, "index.html"), notes(figure(), '<script type="module" src="/main.js"></script>'));
  const loopback = { host: "127.0.0.1", port: 0 };
  const config = { root, configFile: false, logLevel: "error", server: loopback, preview: loopback };
  const serveSource = async () => (await createServer(config)).listen();
  const serveBuild = () => build(config).then(() => preview(config));
  for (const serve of [serveSource, serveBuild]) {
    const server = await serve();
    try {
      await page.goto(server.resolvedUrls.local[0]);
      const metrics = await inLab(page, (lab) => lab.ready.then(() => lab.run.metrics()));
      expect(await page.evaluate(() => window.metrics)).toEqual(metrics);
      await expectWorking(page);
      await page.goto("about:blank");
    } finally {
      await server.close();
    }
  }
  rmSync(root, { recursive: true });
});
