/** The longest task on a page's main thread during `action`, in milliseconds, from Chromium's trace.
 * @param {import("@playwright/test").Page} page @param {() => Promise<unknown>} action */
export async function longestTask(page, action) {
  const browser = /** @type {import("@playwright/test").Browser} */ (page.context().browser());
  await browser.startTracing(page, { categories: ["toplevel", "__metadata"] });
  await action();
  /** @type {{ name: string, pid: number, tid: number, dur?: number, args?: { name?: string } }[]} */
  const events = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const mainThreads = new Set(
    events.filter(({ args }) => args?.name === "CrRendererMain").map(({ pid, tid }) => `${pid} ${tid}`),
  );
  const tasks = events.filter(({ name, pid, tid }) => name.endsWith("RunTask") && mainThreads.has(`${pid} ${tid}`));
  if (tasks.length === 0) throw new Error("The trace holds no task of the page");
  return tasks.reduce((longest, { dur = 0 }) => Math.max(longest, dur / 1000), 0);
}
