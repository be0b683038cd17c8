import { beforeAll, describe, expect, test } from "vitest";
import { isLabError, load } from "../../lib/index.js";

let lab;
beforeAll(async () => {
  lab = await load();
});

const ENDLESS = "#lab=1&hidden=32,32&epoch=1000000&end";
const state = (run) => [run.metrics(), run.parameters(), run.experiment()];

function changedRun() {
  const run = lab.start({ data: { shape: "spiral" }, training: { optimizer: "adam" } });
  run.train({ steps: 777 });
  run.change({ training: { rate: 0.1 / 3 }, edit: { layer: 0, to: 1, from: 0, value: -1.25 } });
  run.train({ steps: 1234 });
  return run;
}

describe.each(["link", "save"])("run.%s()", (write) => {
  test("opens as the same run, with its extras", async () => {
    const run = changedRun();
    const extras = { tab: "compare", hide: "features.x1^2,<b>ż&" };
    const text = run[write](extras);
    const opened = await lab.open(text, { history: true });
    expect([state(opened), opened.extras, opened.notes]).toEqual([state(run), extras, []]);
    expect(opened[write]()).toBe(text);
  });

  test("opens a diverged run as diverged", async () => {
    const run = lab.start({ data: { shape: "plane" }, network: { activation: "linear" }, training: { rate: 900 } });
    expect(run.train({ epochs: 9 }).status).toBe("diverged");
    expect(state(await lab.open(run[write]()))).toEqual(state(run));
  });

  test("refuses extras that could not be read back", () => {
    expect(() => changedRun()[write]({ "a&b": "1" })).toThrow(expect.objectContaining({ field: "extras.a&b" }));
    expect(() => changedRun()[write]({ tab: 1 })).toThrow(expect.objectContaining({ code: "type" }));
  });
});

describe("lab.open", () => {
  test("gives notes a code, values and a message", async () => {
    const { notes } = await lab.open("https://playground.tensorflow.org/#noise=2000");
    const values = { key: "noise", given: "2000", used: 100 };
    expect(notes).toEqual([{ code: "clamped", values, message: "noise=2000 is out of range; 100 is used" }]);
  });

  test("notes a file whose weights are not those of its replay", async () => {
    const file = JSON.parse(changedRun().save());
    file.parameters.weights[0][0][0] += 0.001;
    const opened = await lab.open(`\uFEFF${JSON.stringify(file)}`);
    expect([state(opened), opened.notes[0].code]).toEqual([state(changedRun()), "weightsDiffer"]);
  });

  test.each([
    ["#lab=1&shape=xor", "cutOff"],
    ["#lab=7&end", "newer"],
    ['{"format": "backprop-lab", "vers', "damaged"],
    ['{"name": "some-package"}', "unknownField"],
    ["", "unrecognised"],
    [undefined, "type"],
  ])("rejects %j as %s", async (source, code) => {
    const error = await lab.open(source).catch((error) => error);
    expect([isLabError(error), error.code]).toEqual([true, code]);
  });

  test("refuses a misspelt option", async () => {
    const error = { code: "unknownField", field: "epochs", message: expect.stringContaining("history, epoch") };
    await expect(lab.open("#lab=1&end", { epochs: 5 })).rejects.toMatchObject(error);
    await expect(lab.open("#lab=1&end", 5)).rejects.toMatchObject({ code: "type", field: "options" });
  });

  test("goes to another epoch with the recorded changes", async () => {
    const later = changedRun();
    later.train({ epochs: 12 });
    expect(state(await lab.open(changedRun().save(), { epoch: 20 }))).toEqual(state(later));
    expect((await lab.open(later.link(), { epoch: 2 })).experiment().training.rate).toBe(0.03);
    await expect(lab.open(later.link(), { epoch: -1 })).rejects.toMatchObject({ code: "range", field: "epoch" });
  });

  test("reports rising progress that ends at 1", async () => {
    const shares = [];
    await lab.open("#lab=1&hidden=64,64&epoch=300&end", { onProgress: (share) => shares.push(share) });
    expect(shares.length).toBeGreaterThan(2);
    expect([shares, shares.at(-1)]).toEqual([shares.toSorted((a, b) => a - b), 1]);
  });

  test("lets timers run, and stops when its signal does", async () => {
    await expect(lab.open(ENDLESS, { signal: AbortSignal.timeout(50) })).rejects.toMatchObject({
      name: "TimeoutError",
    });
    await expect(lab.open(ENDLESS, { signal: AbortSignal.abort("no") })).rejects.toBe("no");
  });
});
