import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { load } from "../../lib/index.js";

const lab = await load();
const folder = new URL("../fixtures/tables/", import.meta.url);
const { files } = JSON.parse(readFileSync(new URL("expected.json", folder)));
const withoutUnit = (name) => name.replace(/\s*[([][^()[\]]*[)\]]$/, "");

test("every table has its right reading written down", () => {
  expect([...files.map(({ file }) => file), "expected.json"].sort()).toEqual(readdirSync(folder).sort());
});

test.each(files.map((entry) => [entry.file, entry]))("%s is read right", async (file, expected) => {
  const table = await lab.readTable(readFileSync(new URL(file, folder)));
  const names = table.columns.map(({ name }) => withoutUnit(name));
  const targets = expected.targets.map((name) => names.indexOf(name));
  const { sure, candidates } = table.suggested;
  expect(sure || expected.mayAsk, "it asks").toBe(true);
  expect(candidates).toEqual(expect.arrayContaining(targets));

  const { data, choice } = await lab.tableData(table, sure ? {} : { targets });
  expect({
    rows: table.columns[0].values.length,
    inputs: choice.inputs.map((index) => names[index]),
    targets: choice.targets.map((index) => names[index]),
    task: data.task,
  }).toEqual({ rows: expected.rows, inputs: expected.inputs, targets: expected.targets, task: expected.task });
  if (expected.classes) expect([...data.names.classes].sort()).toEqual([...expected.classes].sort());
  for (const [name, range] of Object.entries(expected.ranges ?? {})) {
    const numbers = table.columns[names.indexOf(name)].values.filter((value) => value !== null);
    expect([Math.min(...numbers), Math.max(...numbers)], name).toEqual(range);
  }
  expect(lab.start({ data }).train({ epochs: 1 }).train.loss).toBeGreaterThan(0);
});
