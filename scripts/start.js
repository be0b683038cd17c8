import { buildAll } from "./build/steps.js";
import { root } from "./support/paths.js";
import { main } from "./support/report.js";

const hasDesktop = process.platform !== "linux" || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

await main(async () => {
  await buildAll();
  const { preview } = await import("vite");
  const server = await preview({
    root,
    configFile: false,
    appType: "mpa",
    preview: { host: "127.0.0.1", port: Number(process.env.PORT || 4173), open: hasDesktop },
  });
  console.log(`\nBackprop Lab is at ${server.resolvedUrls?.local[0]} (Ctrl+C stops it)`);
});
