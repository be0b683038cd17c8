/** How long work may hold the page: half a frame, since the engine may run a little over. */
export const SLICE_MILLISECONDS = 8;

/** Lets other work run. Timers would not do: a hidden tab gets one a second, or fewer. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      // An open port would keep Node running.
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
