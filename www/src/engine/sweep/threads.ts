// Workers, in a browser and in Node.

import { nodeModule } from "./node.js";
import { workerScript } from "./worker-source.js";

export interface Thread {
  postMessage(message: unknown): void;
  terminate(): void;
}

/** One for all workers. It is never revoked, since Safari reads it some time after a worker is made. */
let address: string | undefined;

export function coreCount(): number {
  return nodeModule("os")?.availableParallelism() ?? navigator.hardwareConcurrency;
}

/** Where workers are forbidden, it throws or calls `onDeath` later. */
export function startThread<Message>(onMessage: (message: Message) => void, onDeath: () => void): Thread {
  const workerSource = () => `globalThis.isBackpropLabWorker=true;${workerScript()}`;
  const threads = nodeModule("worker_threads");
  if (threads) {
    const worker = new threads.Worker(workerSource(), { eval: true });
    return worker.on("message", onMessage).on("error", onDeath).on("exit", onDeath);
  }
  address ??= URL.createObjectURL(new Blob([workerSource()], { type: "text/javascript" }));
  const worker = new Worker(address);
  worker.onmessage = ({ data }) => onMessage(data);
  worker.onerror = (event) => {
    // Its work goes to others, so this is no error of the page.
    event.preventDefault();
    onDeath();
  };
  return worker;
}
