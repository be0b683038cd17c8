import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { load } from "../../lib/index.js";
import { hashOf } from "../support/hash.js";

const lab = await load();
const fixture = (name) => JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url)));

function refusalOf(action) {
  try {
    action();
  } catch (error) {
    expect(error).toBeInstanceOf(Error);
    return `${error.code} ${error.field}`;
  }
}

test("the built package reaches the golden weights, also in slices of time", () => {
  for (const { experiment, epochs, hash, loss } of fixture("golden")) {
    const [whole, sliced] = [lab.start(experiment), lab.start(experiment, { history: true })];
    const metrics = whole.train({ epochs });
    while (sliced.metrics().status === "ready" && sliced.metrics().epoch < epochs) {
      sliced.train({ epochs: epochs - sliced.metrics().epoch, milliseconds: 0 });
    }
    expect([hashOf(whole.parameters()), hashOf(sliced.parameters()), metrics.train.loss]).toEqual([hash, hash, loss]);
  }
});

test("a long row is read as a short one is", () => {
  const start = (row) => lab.start({ data: { inputs: [row], targets: [[1]] } });
  expect(start([-0, 0.1, 2, 3, 4, 5, 6n]).experiment().data.inputs).toEqual([[0, 0.1, 2, 3, 4, 5, 6]]);
  expect(start([-0, 0.1, 2, 3, 4, 5, 6]).experiment().data.inputs).toEqual([[0, 0.1, 2, 3, 4, 5, 6]]);
  for (const odd of ["6", null, true, Number.NaN]) {
    expect(refusalOf(() => start([0, 1, 2, 3, 4, 5, odd]))).toBe("type data.inputs");
  }
  expect(refusalOf(() => start(new Array(7)))).toBe("type data.inputs");
});

test("metrics have nulls where there is no test part or no accuracy", () => {
  const run = lab.start({
    data: { inputs: [[0], [1]], targets: [[2], [5]] },
    network: { hidden: [] },
    training: { rate: 0.5 },
  });
  expect(run.train({ steps: 801 })).toMatchObject({
    epoch: 400,
    step: 801,
    status: "ready",
    train: { accuracy: null },
    test: null,
  });
  expect(run.predict([[2]])[0][0]).toBeCloseTo(8, 4);
  expect(run.predict([])).toEqual([]);
});

test("a run's experiment and parameters start another at the same point", () => {
  const run = lab.start({ data: { shape: "moons", noise: 0.1 } });
  run.train({ epochs: 5 });
  run.change({ training: { rate: 0.1 } });
  const experiment = run.experiment();
  expect(experiment).toMatchObject({ data: { noise: 0.1, points: 500 }, training: { rate: 0.1, loss: "squared" } });
  const copy = lab.start({ ...experiment, network: { ...experiment.network, ...run.parameters() } });
  expect(copy.metrics().test).toEqual(run.metrics().test);
});

test("bad input of every kind is refused with a code and a field, and the engine stays usable", () => {
  const run = lab.start();
  const loop = {};
  loop.data = { names: { inputs: [loop] } };
  expect(
    [
      () => lab.start({ training: { rate: Number.NaN } }),
      () => lab.start({ trainig: {} }),
      () => lab.start({ data: { inputs: new Array(1e9), targets: [] } }),
      () => lab.start(loop),
      () => lab.start({ seed: () => 1 }),
      () => run.train({ epochs: -1 }),
      () => run.train({ epoch: 1 }),
      () => run.train(),
      () => run.predict([[1, 2, 3]]),
      () => run.change({ network: { hidden: [9] } }),
    ].map(refusalOf),
  ).toEqual([
    "range training.rate",
    "unknownField trainig",
    "limit data.inputs",
    "type data.names.inputs",
    "type ",
    "range epochs",
    "unknownField epoch",
    "empty amount",
    "length inputs",
    "needsRestart network.hidden",
  ]);
  expect(run.train({ epochs: 3 })).toEqual(lab.start().train({ epochs: 3 }));
  run.free();
  run.free();
  expect(refusalOf(() => run.metrics())).toBe("freed ");
});
