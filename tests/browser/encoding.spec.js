// The detector of encodings is a second wasm, which must start wherever the page does.

import { pathToFileURL } from "node:url";
import { button, expect, inLab, test } from "./support.js";

const WINDOWS_1250 = Buffer.from(
  "D\xb3ugo\x9c\xe6;Szeroko\x9c\xe6;Klasa\n1,5;2;\xbf\xf3\xb3ty\n2,5;3;bia\xb3y\n",
  "latin1",
);
const STRICT = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; img-src data:";

async function expectPolishRead(page) {
  await inLab(page, (lab) => lab.ready);
  await button(page, "File").click();
  const file = { name: "leaves.csv", mimeType: "text/csv", buffer: WINDOWS_1250 };
  await page.locator("input[data-role=main]").setInputFiles(file);
  await expect(page.getByRole("dialog")).toContainText(/Długość.*żółty/s);
}

test("a code page is recognised from file://", async ({ page }) => {
  await page.goto(pathToFileURL("dist/index.html").href);
  await expectPolishRead(page);
});

test("a code page is recognised under a strict CSP", async ({ page }) => {
  await page.goto("/");
  await page.evaluate((content) => {
    document.head.append(
      Object.assign(document.createElement("meta"), { httpEquiv: "Content-Security-Policy", content }),
    );
  }, STRICT);
  await expectPolishRead(page);
});
