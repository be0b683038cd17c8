import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/support/paths.js";
import { workbook } from "../../tests/support/workbook.js";

/** Pairs differ tenfold, to show how the time grows. Each is made only when it is wanted.
 * @type {Record<string, () => import("./features.js").Workload>} */
export const workloads = {
  "300 epochs": () => ({ settings: "shape=spiral&hidden=7,5", epochs: 300 }),
  "3,000 epochs": () => ({ settings: "shape=spiral&hidden=7,5", epochs: 3000 }),
  "32 classes": () => ({ settings: "hidden=37,19", epochs: 10, table: writeTable(2000, 13, 32) }),
  "20,000 rows": () => ({ settings: "hidden=7,5", epochs: 3, table: writeTable(20_000, 3, 3) }),
  "200,000 rows": () => ({ settings: "hidden=7,5", epochs: 3, table: writeTable(200_000, 3, 3) }),
  "512 wide": () => ({ settings: "points=100&hidden=511,512&weightInit=xavier&rate=0.003", epochs: 3 }),
};

/** Writes it as CSV and as xlsx, and returns its address without the ending.
 * @param {number} rows @param {number} inputs @param {number} classes */
function writeTable(rows, inputs, classes) {
  const header = [...Array.from({ length: inputs }, (_, column) => `measure ${column + 1}`), "kind"];
  const body = Array.from({ length: rows }, (_, row) => {
    const kind = row % classes;
    const value = (/** @type {number} */ column) => Math.sin(kind * (column + 1)) + Math.sin(row * row + column) / 3;
    return [...Array.from({ length: inputs }, (_, column) => Number(value(column).toFixed(4))), `kind ${kind}`];
  });
  const path = `target/bench/table-${rows}`;
  mkdirSync(join(root, "target", "bench"), { recursive: true });
  writeFileSync(join(root, `${path}.csv`), [header, ...body].join("\n"));
  writeFileSync(join(root, `${path}.xlsx`), workbook({ table: [header, ...body] }));
  return `/${path}`;
}
