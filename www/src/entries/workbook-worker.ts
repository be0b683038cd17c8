// The import part as a worker: it is sent a workbook, and answers with its table or why there is none.

import type { Answer, Request } from "../features/data/import/read-aside.js";
import { TableError } from "../formats/table/problems.js";
import { readWithPrecedent } from "../formats/table/read.js";

if ("isBackpropLabWorker" in globalThis) {
  const answer = (message: Answer) => postMessage(message);
  self.onmessage = ({ data: { bytes, format, precedent } }: MessageEvent<Request>) =>
    readWithPrecedent(bytes, { ...format, onProgress: (share) => answer({ share }) }, precedent).then(
      (table) => answer({ table }),
      (error) =>
        error instanceof TableError ? answer({ code: error.code, values: error.values }) : reportError(error),
    );
}
