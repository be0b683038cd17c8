// `backprop-lab serve`: the built site, on loopback.

import { once } from "node:events";
import { readdir, readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { exitCodes, parse, wholeNumber } from "./arguments.js";

const HOST = "127.0.0.1";
const USUAL_PORT = 4173;

const contentTypes = new Map([
  [".html", "text/html; charset=utf-8"],
  [".js", "text/javascript; charset=utf-8"],
  [".css", "text/css; charset=utf-8"],
  [".json", "application/json"],
  [".svg", "image/svg+xml"],
  [".png", "image/png"],
]);

/** Resolves once the server is listening, or has failed to. */
export async function serve(args: string[], site: URL): Promise<number> {
  const { values } = parse({ args, options: { port: { type: "string" } } });
  const port = wholeNumber("port", values.port, 0, 65535);
  try {
    const files = await filesByPath(fileURLToPath(site));
    const server = createServer((request, response) => respond(files, request, response));
    await listen(server, port ?? USUAL_PORT).catch((error) => {
      if (port !== undefined) throw error;
      return listen(server, 0);
    });
    console.log(`Backprop Lab is at http://${HOST}:${(server.address() as AddressInfo).port}/ (Ctrl+C stops it)`);
    return exitCodes.success;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const reason = code === "EADDRINUSE" ? `port ${port} is taken; choose another with --port` : message;
    console.error(`backprop-lab: cannot serve the page: ${reason}`);
    return exitCodes.failure;
  }
}

/** Requests are looked up here and never joined to a folder, so none can reach another file. */
async function filesByPath(folder: string): Promise<Map<string, string>> {
  const names = await readdir(folder, { recursive: true });
  const files = new Map(names.map((name) => [`/${name.replaceAll(sep, "/")}`, join(folder, name)]));
  return files.set("/", join(folder, "index.html"));
}

function listen(server: Server, port: number): Promise<unknown> {
  return once(server.listen(port, HOST), "listening");
}

async function respond(files: Map<string, string>, request: IncomingMessage, response: ServerResponse): Promise<void> {
  if (request.method !== "GET" && request.method !== "HEAD") {
    response.writeHead(405, { allow: "GET, HEAD" }).end();
    return;
  }
  const file = files.get(request.url?.split("?")[0] ?? "");
  const body = file && (await readFile(file).catch(() => undefined));
  if (!body) {
    response.writeHead(404, { "content-type": "text/plain" }).end("Not found\n");
    return;
  }
  const type = contentTypes.get(extname(file)) ?? "application/octet-stream";
  response.writeHead(200, { "content-type": type, "cache-control": "no-cache" }).end(body);
}
