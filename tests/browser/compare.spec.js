import { readFile } from "node:fs/promises";
import axe from "axe-core";
import { load } from "../../lib/index.js";
import {
  box,
  button,
  expect as expectSoon,
  inLab,
  linkOf,
  menu,
  metricsOf,
  openLab,
  settled,
  test,
  type,
} from "./support.js";

// These train hundreds of runs, which is slow where the cores are shared.
const expect = expectSoon.configure({ timeout: 60_000 });
test.describe.configure({ timeout: 120_000 });

const XOR = "shape=xorGate&hidden=2&function=logistic&rate=0.5&batch=1&tolerance=0.005&maxEpochs=5000";
const MOMENTA = `${XOR}&ui.tab=compare&ui.vary=training.momentum&ui.over=0,0.5,0.9&ui.starts=40`;
const xor = {
  data: { shape: "xorGate" },
  network: { hidden: [2], activation: "logistic" },
  training: { rate: 0.5, batch: 1 },
  stop: { tolerance: 0.005, epochs: 5000 },
};
const lab = await load();
const momenta = await lab.sweep(xor, { vary: { "training.momentum": [0, 0.5, 0.9] }, workers: 0 });
const whole = (number) => Math.round(number).toLocaleString("en");

async function finished(page, runs) {
  await expect(page.getByRole("status").getByText(`${runs} of ${runs} runs`)).toBeVisible();
  await settled(page);
}

async function column(page, heading) {
  const place = (await page.locator("thead th").allTextContents()).indexOf(heading);
  return page.locator(`tbody tr > :nth-child(${place + 1})`).allTextContents();
}

async function expectMomenta(page) {
  await finished(page, 120);
  expect(await column(page, "Epochs to solve")).toEqual(momenta.groups.map(({ epochs }) => whole(epochs.median)));
}

async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFile(await download.path());
}

test("one click compares forty starts, and the link repeats it", async ({ page }) => {
  await openLab(page, XOR);
  await button(page, "Compare").click();
  await button(page, "Run").click();
  await finished(page, 40);
  expect(await column(page, "Solved")).toEqual([String(momenta.groups[0].solved)]);
  await expect(page.getByRole("button", { name: /not solved$/ })).toHaveCount(momenta.groups[0].unsolved);

  await menu(page, "Vary").selectOption("Momentum α");
  await expect(page.getByText("The settings have changed")).toBeVisible();
  await expect(page).toHaveURL(/ui\.vary=training\.momentum/);
  await page.reload();
  await finished(page, 40);
  await expect(page.getByText("The settings have changed")).toBeVisible();
  await button(page, "Run").click();
  await page.reload();
  await expectMomenta(page);
});

test("how often XOR stalls with 2, 3 and 8 hidden units", async ({ page }) => {
  await openLab(page, `${XOR}&ui.tab=compare`);
  await menu(page, "Vary").selectOption("Units per layer");
  await button(page, "Run").click();
  await finished(page, 120);
  const { groups } = await lab.sweep(xor, { vary: { "network.hidden": [[2], [3], [8]] } });
  expect(await column(page, "Not solved")).toEqual(groups.map(({ unsolved }) => String(unsolved)));
  expect(groups[0].unsolved).toBeGreaterThan(groups[2].unsolved);
});

test("mean epochs against the rate and the start range, for gates with both kinds of target", async ({ page }) => {
  await openLab(page, `${XOR}&ui.tab=compare`);
  await menu(page, "Vary").selectOption("Rate η");
  await type(page, "Values of Rate η", "0,25..1:3 log");
  await menu(page, "Second setting").selectOption("Start range");
  await type(page, "Starts", "4");
  const vary = { "training.rate": [0.25, 0.5, 1], "network.init.range": [0.1, 0.5, 2] };
  for (const [name, shape, output] of [
    ["AND gate", "andGate", "logistic"],
    ["OR gate", "orGate", "tanh"],
  ]) {
    await button(page, name).click();
    await menu(page, "Output unit").selectOption(output);
    await button(page, "Run").click();
    await menu(page, "Heat map").selectOption("Mean epochs if solved");
    const { groups } = await lab.sweep(
      { ...xor, data: { shape }, network: { ...xor.network, output } },
      { vary, seeds: 4 },
    );
    const means = groups.map(({ solvedEpochs }) => (solvedEpochs ? whole(solvedEpochs.mean) : "–"));
    await expect(page.locator(".heatmap g text")).toHaveText(means);
    expect(await column(page, "Mean epochs if solved")).toEqual(means);
  }
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  expect(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual([]);
});

test("a chosen run opens in Train with the same bits, and the results stay", async ({ page }) => {
  await openLab(page, MOMENTA);
  await finished(page, 120);
  await menu(page, "Runs at Momentum α").selectOption("0.9");
  const { metrics } = momenta.runs[82];
  await button(page, `Seed 3: ${whole(metrics.epoch)}`).press("Enter");
  await expect(page.getByText(`Solved at epoch ${metrics.epoch}`)).toBeVisible();
  expect(await metricsOf(page)).toEqual(metrics);

  await button(page, "Compare").click();
  await expect(menu(page, "Runs at Momentum α")).toHaveValue("0.9");
  await expect(page.getByText("The settings have changed")).toBeHidden();
});

test("the thumbnails show the slice that the plot shows", async ({ page }) => {
  // Only the third input matters, so the answer changes from the bottom to the top only if that input is up.
  const inputs = Array.from({ length: 8 }, (_, i) => [i & 1, (i >> 1) & 1, i >> 2]);
  const data = { inputs, targets: inputs.map((row) => [row[2]]) };
  const experiment = { data, network: { hidden: [] }, training: { rate: 3 }, stop: { epochs: 200 } };
  await openLab(page);
  await inLab(page, (lab, text) => lab.open(text), JSON.stringify(experiment));
  const contrast = () =>
    page.locator(".run canvas").evaluate((canvas) => {
      const blueAt = (y) => canvas.getContext("2d").getImageData(canvas.width / 2, y, 1, 1).data[2];
      return blueAt(9) - blueAt(canvas.height - 9);
    });
  await button(page, "Compare").click();
  await type(page, "Starts", "1");
  await button(page, "Run").click();
  await expect(page.locator(".run canvas")).toBeVisible();
  await settled(page);
  expect(Math.abs(await contrast())).toBeLessThan(20);
  await button(page, "Train").click();
  await menu(page, "Input up").selectOption("x₃");
  await button(page, "Compare").click();
  await expect.poll(contrast).toBeGreaterThan(40);
});

test("with one input, a thumbnail is the run's curve on a bare ground", async ({ page }) => {
  const inputs = Array.from({ length: 11 }, (_, i) => [i / 10]);
  const data = { inputs, targets: inputs.map(([x]) => [3 * x]) };
  await openLab(page);
  await inLab(page, (lab, text) => lab.open(text), JSON.stringify({ data, network: { hidden: [] } }));
  await button(page, "Compare").click();
  await button(page, "Run").click();
  await finished(page, 40);
  // The ink at the left end of a rising line, which is past the data, and in the corner above it.
  const opacities = await page
    .locator(".run canvas")
    .first()
    .evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(8, 0, 1, canvas.height);
      const column = data.filter((_, index) => index % 4 === 3);
      return [Math.max(...column.slice(-30)), Math.max(...column.slice(0, -50))];
    });
  expect(opacities).toEqual([255, 0]);
});

test("on a phone, the summary of a few groups is turned sideways and shown whole", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await openLab(page, MOMENTA);
  await finished(page, 120);
  const row = page.getByRole("row").filter({ has: page.getByRole("rowheader", { name: "Epochs to solve" }) });
  await expect(row.getByRole("cell")).toHaveText(momenta.groups.map(({ epochs }) => whole(epochs.median)));
  expect(await page.locator(".scroller").evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  await row.getByRole("cell").last().click();
  await expect(menu(page, "Runs at Momentum α")).toHaveValue("0.9");
});

test("a diverged run is counted, and opens as diverged", async ({ page }) => {
  await openLab(page, "shape=plane&points=40&rate=100&maxEpochs=50&ui.tab=compare&ui.starts=3");
  await finished(page, 3);
  expect([await column(page, "Diverged"), await column(page, "Test error")]).toEqual([["3"], ["∞"]]);
  await button(page, "Seed 2: diverged").click();
  await expect(page.getByText("Training diverged")).toBeVisible();
});

test("cancel keeps the runs that have finished", async ({ page }) => {
  await openLab(page, "ui.tab=compare&ui.vary=stop.epochs&ui.over=1,4000000000&ui.starts=1");
  await expect(page.getByText(/1 of 2 runs · \d+ s left/)).toBeVisible();
  await button(page, "Cancel").click();
  await expect(button(page, "Run")).toBeVisible();
  await settled(page);
  expect(await column(page, "Runs")).toEqual(["1", "0"]);
  await expect.poll(() => page.workers().length).toBe(0);
});

test("bad values are refused, and the results are kept", async ({ page }) => {
  await openLab(page, MOMENTA);
  await finished(page, 120);
  await box(page, "Values of Momentum α").fill("0 half");
  await button(page, "Run").click();
  await expect(page.getByText("“half” is not a number.")).toBeVisible();
  await type(page, "Values of Momentum α", "0 7");
  await button(page, "Run").click();
  await expect(page.getByText("Momentum α: give a number from 0 to 1.")).toBeVisible();
  await type(page, "Starts", "5001");
  await button(page, "Run").click();
  await expect(page.getByText("Starts: past the limit of 10,000 runs.")).toBeVisible();
  await expectMomenta(page);
});

test("workers start from the script's own text and do the runs", async ({ page }) => {
  await page.addInitScript(() => {
    window.reported = 0;
    window.Worker = class extends Worker {
      constructor(address) {
        super(address);
        this.addEventListener("message", ({ data }) => (window.reported += data.outcomes.length));
      }
    };
  });
  await openLab(page, `${XOR}&ui.tab=compare&ui.starts=10000`);
  await page.waitForFunction(() => window.reported > 0);
});

test("the results are the same where workers are forbidden", async ({ page }) => {
  await page.route("/", async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      headers: { ...response.headers(), "content-security-policy": "worker-src 'none'" },
    });
  });
  await openLab(page, MOMENTA);
  await expectMomenta(page);
});

test("it runs as a figure, with the panels that the author chose", async ({ page }) => {
  await openLab(page);
  await inLab(
    page,
    (lab, link) => {
      lab.setAttribute("view", "compare");
      lab.setAttribute("panels", "curves table");
      return lab.open(link);
    },
    linkOf(MOMENTA),
  );
  await expectMomenta(page);
  await expect(page.locator(".chart .curve")).toHaveCount(3);
  await expect(page.locator(".gallery, select")).toHaveCount(0);
});

test("exports the runs, the summary and the charts", async ({ page }) => {
  await openLab(page, `${MOMENTA}&ui.vary2=network.bias&ui.over2=learned`);
  await finished(page, 120);
  await button(page, "Export results").click();
  const runs = String(await saved(page, "Every run: CSV")).split("\n");
  const { status, epoch, train } = momenta.runs[119].metrics;
  expect(runs[120]).toContain(`0.9,learned,40,${status},${epoch},${train.loss},`);
  const { solved, unsolved, epochs } = momenta.groups[1];
  expect(String(await saved(page, "Summary: CSV"))).toContain(
    `\n0.5,learned,40,${solved},${unsolved},0,${epochs.median},`,
  );
  expect(String(await saved(page, "Summary: Markdown"))).toContain(`| 0.5 | learned | ${solved} | ${unsolved} |`);
  expect(String(await saved(page, "Summary: LaTeX"))).toContain(`0.5 & learned & ${solved} & ${unsolved} &`);
  for (const chart of ["Curves", "Heat map"]) {
    expect(String(await saved(page, `${chart}: SVG`))).toMatch(/<svg .*Momentum α/s);
    expect(String((await saved(page, `${chart}: PNG`)).subarray(1, 4))).toBe("PNG");
  }
});
