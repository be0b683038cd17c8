import { createRequire } from "node:module";
import { load } from "../../lib/index.js";
import { checkGoal, lessons } from "../../lib/lessons.js";
import { button, expect, experimentOf, inLab, menu, openLab, test, type } from "./support.js";

const lessonOf = (id) => lessons.find((lesson) => lesson.id === id);
const figureOf = (page) => page.locator(".lesson-figure");
const openLesson = (page, id) => openLab(page, `ui.tab=lessons&ui.lesson=${id}`);
const notes = (language) => new URL(`../../dist/notes-${language}.html`, import.meta.url).href;
const experimentIn = (figure) => figure.evaluate((lab) => lab.ready.then(() => lab.run.experiment()));

async function expectAccessible(page) {
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core") });
  const { violations } = await page.evaluate(() => axe.run());
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  expect(serious.map(({ id, nodes }) => `${id} ${nodes[0].target}`)).toEqual([]);
}

test("the tab leads through every lesson, and keeps the place in the address", async ({ page }) => {
  test.slow();
  await openLab(page);
  await button(page, "Lessons").click();
  for (const { title, experiment } of lessons) {
    await expect(page.getByRole("heading", { name: title.en, exact: true })).toBeVisible();
    await expect(figureOf(page).locator(".transport")).toBeVisible();
    expect(await experimentOf(page)).toEqual(experiment);
    await button(page, "Next lesson").click();
  }
  await expect(page).toHaveURL(/ui\.lesson=gallery/);
  await page.getByRole("button", { name: /^Checkerboard/ }).click();
  await expect(button(page, "Lessons")).toHaveAttribute("aria-pressed", "false");
  expect((await experimentOf(page)).data.shape).toBe("checkerboard");
});

test("a comparison shows the numbers of the explanation, and a change of language keeps the run", async ({ page }) => {
  await openLesson(page, "momentum");
  await inLab(page, (lab) => lab.run.train({ epochs: 7 }));
  await page.getByText("What happened").click();
  const [, before, after] = /fell from ([\d,]+) epochs to (\d+)/.exec(lessonOf("momentum").text.en.explain);
  for (const epochs of [before, after]) {
    await expect(page.getByRole("cell", { name: epochs, exact: true }).first()).toBeVisible({ timeout: 30_000 });
  }
  await expectAccessible(page);
  await button(page, "Dark theme").click();
  await expect(page.locator(".starts backprop-lab").first()).toHaveAttribute("theme", "dark");
  await button(page, "PL").click();
  await expect(page.getByText("Jak myślisz?")).toBeVisible();
  expect(await inLab(page, (lab) => lab.run.metrics().epoch)).toBe(7);
});

test("meeting a goal gives a link that the lecturer can check", async ({ page }) => {
  await openLesson(page, "retry");
  await expect(page.getByText("Not there yet.")).toBeVisible();
  await type(page, "Units per layer", "3");
  await type(page, "Rate η", "0.1");
  await button(figureOf(page), "Train").click();
  await expect(page.getByText(/^Solved at epoch/)).toBeVisible({ timeout: 30_000 });
  const link = await page.getByRole("textbox", { name: /Goal met/ }).inputValue();
  expect(checkGoal(lessonOf("retry"), await (await load()).open(link)).isMet).toBe(true);
});

test("a figure is found as it was left, until it is reset", async ({ page }) => {
  await openLesson(page, "descent");
  const counter = figureOf(page).locator(".counter strong");
  await button(page, "+1 epoch").click();
  await expect(counter).toHaveText("1");
  await button(page, "Next lesson").click();
  await expect(counter).toHaveText("0");
  await button(page, "Previous lesson").click();
  await expect(counter).toHaveText("1");
  await button(page, "+1 epoch").click();
  await expect(counter).toHaveText("2");
  await button(page, "Compare").click();
  await button(page, "Lessons").click();
  await expect(counter).toHaveText("2");
  await button(page, "Reset the figure").click();
  await expect(counter).toHaveText("0");
});

test("Share embeds the open lesson", async ({ page }) => {
  await openLesson(page, "rate");
  await expect(button(page, "Export")).toHaveCount(0);
  await button(page, "Share").click();
  await expect(page.locator("#code")).toHaveValue(/<backprop-lab lesson="rate"/);
});

test("a lesson's figure loads nothing, yields to attributes, and refuses an unknown name", async ({ page }) => {
  const requested = [];
  page.on("request", (request) => requested.push(request.url()));
  await page.goto("/embed.html?lesson=order&controls=momentum");
  await inLab(page, (lab) => lab.ready);
  expect(await experimentOf(page)).toEqual(lessonOf("order").experiment);
  await expect(menu(page, "Order")).toHaveCount(0);
  await inLab(page, (lab) => lab.removeAttribute("controls"));
  await expect(menu(page, "Order")).toBeVisible();
  await inLab(page, (lab) => {
    lab.setAttribute("lesson", "six-steps");
    return lab.ready;
  });
  await expect(button(page, "Finish pattern")).toBeVisible();
  expect(requested.filter((url) => url.includes("parts/"))).toEqual([]);

  await page.goto("/embed.html?lesson=constructor");
  await expect(page.getByText(/choose one of linear-unit, descent/)).toBeVisible();
  expect(await inLab(page, (lab) => lab.ready.catch(({ field }) => field))).toBe("lesson");
});

for (const language of ["en", "pl"]) {
  test(`the notes in ${language} work from a file, fit a phone and print their explanations`, async ({ page }) => {
    test.slow();
    await page.setViewportSize({ width: 360, height: 700 });
    await page.goto(notes(language));
    for (const { id, experiment } of lessons)
      expect(await experimentIn(page.locator(`#${id}-figure`))).toEqual(experiment);
    await expect(page.locator(".conditions")).toHaveCount(lessons.filter(({ goal }) => goal).length);
    await expect(page.locator('[view="compare"]')).toHaveCount(0);
    await page.locator("#order summary").click();
    await page.locator("#order .when-seen").scrollIntoViewIfNeeded();
    await expect(page.locator("#order").getByRole("table")).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    await expect(page.locator(".lesson > details[open]")).toHaveCount(lessons.length);
    await page.evaluate(() => dispatchEvent(new Event("afterprint")));
    await expect(page.locator(".lesson > details[open]")).toHaveCount(1);
  });
}
