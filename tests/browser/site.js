// Someone else's site, for the tests of embedding. It sends no CORS headers, and has dist/ in the folder /lab/.

import { once } from "node:events";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { dirname, extname, join } from "node:path";
import { root } from "../../scripts/support/paths.js";
import { test as base, expect, linkOf } from "./support.js";

const TYPES = { ".html": "text/html; charset=utf-8", ".js": "text/javascript", ".css": "text/css", ".xml": "text/xml" };

export const SCRIPT = '<script src="/lab/backprop-lab.js"></script>';

export const figure = (settings = "epoch=5", attributes = "") =>
  `<backprop-lab view="figure" link="${linkOf(settings)}" ${attributes}></backprop-lab>`;

export const notes = (body, head = SCRIPT) =>
  `<!doctype html><html lang="en"><title>Notes</title><link rel="icon" href="data:,">${head}<main>${body}</main>`;

export const test = base.extend({
  site: async ({ page }, use, info) => {
    const folder = info.outputPath("site");
    cpSync(join(root, "dist"), join(folder, "lab"), { recursive: true });
    const server = createServer(async (request, response) => {
      const path = new URL(request.url, site.url).pathname.replace(/\/$/, "/index.html");
      const body = await readFile(join(folder, path)).catch(() => null);
      const type = site.types[extname(path)] ?? "application/octet-stream";
      response.writeHead(body ? 200 : 404, { "content-type": type, ...site.headers }).end(body);
    }).listen(0, "127.0.0.1");
    await once(server, "listening");
    const site = {
      folder,
      url: `http://127.0.0.1:${server.address().port}`,
      types: { ...TYPES },
      headers: {},
      write(path, text) {
        mkdirSync(dirname(join(folder, path)), { recursive: true });
        writeFileSync(join(folder, path), text);
      },
      show(text) {
        site.write("notes.html", text);
        return page.goto(`${site.url}/notes.html`);
      },
    };
    await use(site);
    server.closeAllConnections();
    server.close();
  },
});

export const epochOf = (lab) => lab.evaluate((lab) => lab.ready.then(() => lab.run.metrics().epoch));

/** The number of colours in a figure's first picture. A blank one has one. */
export const coloursIn = (lab) =>
  lab
    .locator("canvas")
    .first()
    .evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Set(new Uint32Array(data.buffer)).size;
    });

/** That the figure in a page or frame has reached its epoch, is styled and drawn, and trains at a click. */
export async function expectWorking(scope, epoch = 5) {
  const lab = scope.locator("backprop-lab").first();
  await expect(lab.locator(".counter strong")).toHaveText(String(epoch));
  await expect(lab.locator(".figure")).toHaveCSS("display", "grid");
  await expect.poll(() => coloursIn(lab)).toBeGreaterThan(50);
  await lab.getByRole("button", { name: "Train", exact: true }).click();
  await expect.poll(() => epochOf(lab)).toBeGreaterThan(epoch);
  await lab.getByRole("button", { name: "Pause", exact: true }).click();
}

/** What axe-core finds serious or critical. */
export async function seriousFindings(page) {
  await page.addScriptTag({ path: join(root, "node_modules", "axe-core", "axe.min.js") });
  const { violations } = await page.evaluate(() => axe.run());
  return violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}
