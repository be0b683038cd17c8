// A class's links, ranked in the page.

import { readFile } from "node:fs/promises";
import { load } from "../../lib/index.js";
import { seriousFindings } from "./looks.js";
import { button, expect, linkOf, metricsOf, openLab, test, type } from "./support.js";

const lab = await load();
const rows = (page) => page.getByRole("dialog").locator("tbody tr");
const entry = (name, settings) => `${name}: file:///lab/index.html${linkOf(`points=40&${settings}`)}`;

async function check(page, lines) {
  await openLab(page);
  await button(page, "Open").click();
  await page.getByRole("dialog").getByRole("textbox").fill(lines.join("\n"));
  await button(page, "Open the link").click();
}

test("forty links are ranked by their test error at one epoch, and each opens", async ({ page }) => {
  const seeds = Array.from({ length: 40 }, (_, i) => i);
  const lines = seeds.map((seed) => entry(`Student ${seed}`, `seed=${seed}&epoch=${2 * seed}`));
  const losses = seeds.map((seed) => {
    const run = lab.start({ seed, data: { points: 40 } });
    const { loss } = run.train({ epochs: 50 }).test;
    run.free();
    return loss;
  });
  const order = seeds.toSorted((a, b) => losses[a] - losses[b]);
  await check(page, lines);
  await type(page, "Compare at epoch", "50");
  await expect(rows(page).locator("th")).toHaveText(order.map((seed) => `Student ${seed}`));

  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "CSV").click()]);
  expect(await readFile(await download.path(), "utf8")).toContain(`\n1,Student ${order[0]},50,${losses[order[0]]},`);
  await button(page, `Student ${order[1]}`).click();
  await expect.poll(async () => (await metricsOf(page)).test.loss).toBe(losses[order[1]]);
  await button(page, "Open").click();
  await button(page, "Back to the table of links").click();
  await expect(rows(page)).toHaveCount(40);
});

test("what cannot be compared gets a reason and no place, and an endless link can be skipped", async ({ page }) => {
  const edited = lab.start({ data: { points: 40 } });
  edited.change({ training: { rate: 0.1 }, edit: { layer: 0, to: 0, from: 0, value: 1 } });
  await check(page, [
    entry("Endless", "epoch=4000000000"),
    entry("<b>Plain</b>", "epoch=9"),
    entry("Easier", "shape=blobs"),
    entry("Smaller targets", "output=logistic"),
    entry("Cut", "epoch=9").slice(0, -5),
    "Forgot the link",
    `Edited ${edited.link()}`,
  ]);
  await button(page, "Skip this link").click();
  await expect(page.getByText("7 of 7 runs")).toBeVisible();
  for (const [name, expected] of Object.entries({
    Endless: /^–.*Skipped/s,
    "<b>Plain</b>": /^[12]/,
    Easier: /^–.*differ from most/s,
    "Smaller targets": /^–.*differ from most/s,
    Cut: /^–.*cut off/s,
    "Forgot the link": /^–.*not a/s,
    Edited: /^[12].*by hand/s,
  })) {
    await expect(rows(page).filter({ has: button(page, name) })).toHaveText(expected);
  }
  expect(await seriousFindings(page)).toEqual([]);
});

test("an endless link waits for the others, and is given up without a place", async ({ page }) => {
  test.setTimeout(60_000);
  const erased = lab.start({ data: { points: 40 } });
  erased.change({ table: { remove: [0, 1, 2] } });
  await check(page, [entry("Endless", "epoch=4000000000"), `Erased ${erased.link()}`, entry("Plain", "epoch=9")]);
  await expect(rows(page)).toHaveText([/^1\s*Plain/, /^–\s*Erased.*Points erased: 3, added: 0/s]);
  await expect(rows(page).nth(1)).toHaveText(/^–\s*Endless.*longer than 20 s/s, { timeout: 30_000 });
  await button(page, "Finish the slow links").click();
  await button(page, "Skip this link").click();
  await expect(rows(page).nth(1)).toHaveText(/^–\s*Endless.*Skipped/s);
});

test("Enter adds a line, and a wrapped link under a name is one entry", async ({ page }) => {
  await openLab(page);
  await button(page, "Open").click();
  await expect(page.getByRole("dialog").getByRole("textbox")).toBeFocused();
  await page.keyboard.type("Ala\n#lab=1&points=40&ep\n> och=9&end\n#lab=1&points=40&end Ola");
  await page.keyboard.press("Control+Enter");
  await expect(rows(page).locator("th")).toHaveText(["Ala", "Ola"]);
});

test("a chosen list is decoded, and a table opens whether it is chosen or pasted", async ({ page }) => {
  const choose = async (name, buffer) => {
    await button(page, "Open").click();
    await page.locator("dialog input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer });
  };
  const table = "width,height,kind\n1,2,a\n3,4,b\n5,6,a\n";
  const expectTable = async () => {
    await expect(page.getByRole("dialog").getByRole("table")).toContainText("height");
    await page.keyboard.press("Escape");
  };
  await check(page, [table]);
  await expectTable();
  await choose("table.txt", Buffer.from(table));
  await expectTable();
  await choose("list.csv", Buffer.from(`\uFEFF${entry("Żaneta", "epoch=9")}\n${entry("Łucja", "epoch=0")}`, "utf16le"));
  await expect(rows(page).locator("th")).toHaveText(["Żaneta", "Łucja"]);
});
