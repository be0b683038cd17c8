// The page still understands the extras of format 1: it writes back each one that it was given.

import { readFileSync } from "node:fs";
import { hashOf } from "../support/hash.js";
import { expect, inLab, parametersOf, test } from "./support.js";

const cases = JSON.parse(readFileSync(new URL("../fixtures/format-1/links.json", import.meta.url)));
// Those written by hand or by TensorFlow Playground have no checksum, and come back in other words.
const madeByThePage = cases.filter(({ link, extras }) => extras && link.includes("&end="));

for (const { name, link, hash, extras } of madeByThePage) {
  test(`a link in format 1 opens with ${name}`, async ({ page }) => {
    await page.goto(`/${link}`);
    await inLab(page, (lab) => lab.ready);
    await expect.poll(async () => JSON.parse(await inLab(page, (lab) => lab.save())).extras).toEqual(extras);
    expect(hashOf(await parametersOf(page))).toBe(hash);
  });
}
