// The engine with what only the library offers. The table reader is too large for a figure to carry.

import { tableData } from "../formats/table/patterns.js";
import { readTable } from "../formats/table/read.js";
import { type Lab as Engine, load as loadEngine } from "./lab.js";

export interface Lab extends Engine {
  readTable: typeof readTable;
  tableData: typeof tableData;
}

/** Loads the engine, once however often it is called. */
export async function load(): Promise<Lab> {
  return { ...(await loadEngine()), readTable, tableData };
}
