// An import that is being prepared. Nothing here touches the present run.

import type { ColumnChoice } from "../../../formats/table/choice.js";
import { checkSize } from "../../../formats/table/limits.js";
import { type TableData, tableData } from "../../../formats/table/patterns.js";
import { TableError } from "../../../formats/table/problems.js";
import { taskFor } from "../../../formats/table/suggest.js";
import type { Table, TableFormat } from "../../../formats/table/types.js";
import { readAside } from "./read-aside.js";

export interface Source {
  name: string;
  contents: File | string;
}

/** A source, with the user's corrections to its format, and its table unless it was refused. */
export interface Reading extends Source {
  format: Partial<TableFormat>;
  table: Table | null;
}

export type Role = "main" | "test";

export class Draft {
  main: Reading | null = null;
  test: Reading | null = null;
  choice: ColumnChoice = { inputs: [], targets: [], task: "classification" };
  /** Null until the choice is known to be good. */
  result: TableData | null = null;
  problem: TableError | null = null;
  /** The share read, while a table is being read. */
  progress: number | null = null;
  #work = new AbortController();

  constructor(readonly onChange: () => void) {}

  read(role: Role, source: Source, format: Partial<TableFormat> = {}): Promise<void> {
    const reading: Reading = { ...source, format, table: null };
    const isOtherSource = this[role]?.contents !== source.contents;
    if (role === "main" && isOtherSource) this.test = null;
    this[role] = reading;
    this.progress = 0;
    return this.#prepare(async (signal) => {
      const onProgress = (share: number) => {
        if (signal.aborted) return;
        this.progress = share;
        this.onChange();
      };
      reading.table = await readAside(await contentsOf(source), { ...format, signal, onProgress });
      if (role === "main") this.choice = reading.table.suggested;
    });
  }

  dropTest(): Promise<void> {
    this.test = null;
    return this.#prepare();
  }

  /** A column may be both an input and a target, as in an autoencoder. */
  toggle(list: "inputs" | "targets", column: number): Promise<void> {
    const old = this.choice[list];
    const chosen = old.includes(column) ? old.filter((i) => i !== column) : [...old, column].sort((a, b) => a - b);
    const task = list === "targets" ? taskFor(this.main?.table?.columns ?? [], chosen) : this.choice.task;
    return this.choose({ [list]: chosen, task });
  }

  choose(changes: Partial<ColumnChoice>): Promise<void> {
    this.choice = { ...this.choice, ...changes };
    return this.#prepare();
  }

  cancel(): void {
    this.#work.abort();
  }

  async #prepare(first?: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.cancel();
    this.#work = new AbortController();
    const { signal } = this.#work;
    [this.result, this.problem] = [null, null];
    this.onChange();
    try {
      await first?.(signal);
      const [table, test] = [this.main?.table, this.test?.table];
      const result = table && test !== null ? await tableData(table, { ...this.choice, test }) : null;
      if (signal.aborted) return;
      this.result = result;
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof TableError)) throw error;
      this.problem = error;
    }
    this.progress = null;
    this.onChange();
  }
}

async function contentsOf({ contents }: Source): Promise<ArrayBuffer | string> {
  if (typeof contents === "string") return contents;
  checkSize(contents.size);
  return contents.arrayBuffer().catch(() => Promise.reject(new TableError("tableUnreadable")));
}
