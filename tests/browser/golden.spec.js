// The script in dist/ reaches the golden weights. The library only spells each case as a link.

import { readFileSync } from "node:fs";
import { load } from "../../lib/index.js";
import { hashOf } from "../support/hash.js";
import { expect, inLab, parametersOf, test } from "./support.js";

const cases = JSON.parse(readFileSync(new URL("../fixtures/golden.json", import.meta.url)));

for (const [index, { experiment, epochs, hash }] of cases.entries()) {
  test(`the page reaches the golden weights of case ${index + 1}`, async ({ page }) => {
    const run = (await load()).start(experiment);
    run.train({ epochs });
    await page.goto(`/${run.link()}`);
    await inLab(page, (lab) => lab.ready);
    await expect.poll(async () => hashOf(await parametersOf(page))).toBe(hash);
  });
}
