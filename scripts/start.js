import { buildAll } from "./build/steps.js";
import { main } from "./support/report.js";
import { serve } from "./support/serve.js";

const hasDesktop = process.platform !== "linux" || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

await main(async () => {
  await buildAll();
  const { url } = await serve("dist", { port: Number(process.env.PORT || 4173), open: hasDesktop });
  console.log(`\nBackprop Lab is at ${url} (Ctrl+C stops it)`);
});
