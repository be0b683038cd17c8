// Workers, in a browser and in Node.

import { nodeModule } from "./node.js";
import { workerScript } from "./worker-source.js";

export interface Thread {
  postMessage(message: unknown): void;
  terminate(): void;
}

export function coreCount(): number {
  return nodeModule("os")?.availableParallelism() ?? navigator.hardwareConcurrency;
}

/** Where workers are forbidden, it throws or calls `onDeath` later. */
export function startThread<Message>(onMessage: (message: Message) => void, onDeath: () => void): Thread {
  const workerSource = `globalThis.isBackpropLabWorker=true;${workerScript()}`;
  const threads = nodeModule("worker_threads");
  if (threads) {
    const worker = new threads.Worker(workerSource, { eval: true });
    return worker.on("message", onMessage).on("error", onDeath).on("exit", onDeath);
  }
  const address = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
  try {
    const worker = new Worker(address);
    worker.onmessage = ({ data }) => onMessage(data);
    worker.onerror = (event) => {
      // Its runs go to others, so this is no error of the page.
      event.preventDefault();
      onDeath();
    };
    return worker;
  } finally {
    // Safari reads the address some time later.
    setTimeout(() => URL.revokeObjectURL(address), 60_000);
  }
}
