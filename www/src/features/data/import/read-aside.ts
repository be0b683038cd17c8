// Text is read in slices, but a workbook's XML is parsed in one go, which can take seconds. So a worker does that.

import { startThread, type Thread } from "../../../engine/sweep/threads.js";
import { type Precedent, precedentOf } from "../../../formats/table/precedent.js";
import { TableError } from "../../../formats/table/problems.js";
import { readTable } from "../../../formats/table/read.js";
import type { ReadOptions, Table, TableFormat } from "../../../formats/table/types.js";
import { isZip } from "../../../formats/table/zip.js";

export interface Request {
  bytes: ArrayBuffer;
  format: Partial<TableFormat>;
  precedent?: Precedent;
}

export type Answer = { share: number } | { table: Table } | Pick<TableError, "code" | "values">;

/** As `readTable`, which it falls back to where workers are forbidden. */
export async function readAside(source: ArrayBuffer | string, options: ReadOptions): Promise<Table> {
  const isWorkbook = typeof source !== "string" && isZip(new Uint8Array(source));
  return (isWorkbook && (await readInWorker(source, options))) || readTable(source, options);
}

/** Null if the worker has died or could not start. */
async function readInWorker(bytes: ArrayBuffer, options: ReadOptions): Promise<Table | null> {
  const { signal, onProgress, like, ...format } = options;
  signal?.throwIfAborted();
  let thread: Thread | undefined;
  return new Promise<Table | null>((resolve, reject) => {
    const onAnswer = (answer: Answer) => {
      if ("share" in answer) onProgress?.(answer.share);
      else if ("table" in answer) resolve(answer.table);
      else reject(new TableError(answer.code, answer.values));
    };
    signal?.addEventListener("abort", () => reject(signal.reason));
    try {
      thread = startThread(onAnswer, () => resolve(null));
      thread.postMessage({ bytes, format, precedent: like && precedentOf(like) } satisfies Request);
    } catch {
      resolve(null);
    }
  }).finally(() => thread?.terminate());
}
