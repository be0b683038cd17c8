import { Failure } from "../../scripts/support/report.js";

/** @typedef {{ name: string, sizes: number[], batch: number, patterns: number }} Workload */

/** @type {Workload[]} */
export const standardWorkloads = [
  { name: "tiny", sizes: [2, 4, 2, 1], batch: 10, patterns: 250 },
  { name: "online", sizes: [2, 8, 8, 1], batch: 1, patterns: 250 },
  { name: "deep", sizes: [7, 8, 8, 8, 8, 8, 8, 1], batch: 10, patterns: 250 },
  { name: "wide", sizes: [2, 64, 64, 1], batch: 32, patterns: 1024 },
  { name: "large", sizes: [2, 256, 256, 1], batch: 128, patterns: 4096 },
];

/** Reads a standard workload's name, or `network/batch` with an optional `/patterns`. @param {string} text @returns {Workload} */
export function parseWorkload(text) {
  const standard = standardWorkloads.find(({ name }) => name === text);
  if (standard) return standard;
  const [, network, batch, patterns] = /^([1-9]\d*(?:-[1-9]\d*)+)\/([1-9]\d*)(?:\/([1-9]\d*))?$/.exec(text) ?? [];
  if (!network) {
    const names = standardWorkloads.map(({ name }) => name).join(", ");
    throw new Failure(`There is no workload "${text}". Choose from ${names}, or give a shape such as 3-9-5-1/7.`);
  }
  return {
    name: text,
    sizes: network.split("-").map(Number),
    batch: Number(batch),
    patterns: patterns ? Number(patterns) : Math.max(250, 32 * Number(batch)),
  };
}
