import type { PartContext } from "../../ui/parts.js";
import type { Ui } from "../../ui/ui.js";
import type { exporting } from "./messages/en.js";

export type Say = (key: keyof typeof exporting, values?: Record<string, string | number>) => string;

/** What making one file has to hand. */
export interface Job {
  readonly context: PartContext;
  readonly ui: Ui;
  readonly say: Say;
  /** Waits for the next frame. Rejects if the dialog has closed or the run has moved. */
  nextFrame(): Promise<void>;
}

/** The work done in one frame. */
export const SLICE_MILLISECONDS = 12;

/** One blob for each frame's worth of text, since encoding it all at once would hold up the page. */
export async function written(job: Job, pieces: Iterable<string>): Promise<Blob> {
  const blobs: Blob[] = [];
  let [text, deadline] = ["", performance.now() + SLICE_MILLISECONDS];
  for (const piece of pieces) {
    text += piece;
    if (performance.now() < deadline) continue;
    blobs.push(new Blob([text]));
    await job.nextFrame();
    [text, deadline] = ["", performance.now() + SLICE_MILLISECONDS];
  }
  return new Blob([...blobs, text]);
}
