/** Serves the files of one folder, to this machine alone. */
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import {
  createServer,
  type IncomingMessage,
  type RequestListener,
  type Server,
  type ServerResponse,
} from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { packagePath } from "../files/package-path.js";

const LOOPBACK = "127.0.0.1";

/** The app asks for a script or a style by its version, or by a name that holds its hash. */
const VERSIONED = /\?v=[\da-f]{10}$|-[A-Z\d]{8}\.js$/;

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

/** By the path that is asked for. No request ever becomes a path on the disk. */
type Site = ReadonlyMap<string, Buffer>;

/** Paths that a function answers, rather than a file. */
type Routes = Readonly<Record<string, RequestListener | undefined>>;

/** The built browser app. */
export function webFolder(): string {
  const folder = packagePath("dist/web");
  if (!existsSync(folder)) throw new Error(`${folder} is missing; make it with npm run build`);
  return folder;
}

export function addressOf(server: Server): string {
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
}

export async function serveFolder(
  folder: string,
  port: number,
  routes: Routes = {},
): Promise<Server> {
  const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  const site = new Map(files.map(({ name }) => [`/${name}`, readFileSync(join(folder, name))]));
  const server = createServer((request, response) => {
    const route = request.method === "GET" && routes[request.url ?? ""];
    if (route) route(request, response);
    else answer(site, request, response);
  });
  await once(server.listen(port, LOOPBACK), "listening");
  return server;
}

function answer(
  site: Site,
  { method, url = "/" }: IncomingMessage,
  response: ServerResponse,
): void {
  const [asked] = url.split("?");
  const path = asked === "/" ? "/index.html" : asked;
  const contents = site.get(path);
  response.setHeader("Content-Type", "text/plain; charset=utf-8");
  response.setHeader("X-Content-Type-Options", "nosniff");
  if (method !== "GET" && method !== "HEAD") {
    response.writeHead(405, { Allow: "GET, HEAD" }).end("Only GET and HEAD are served.\n");
  } else if (!contents) {
    response.writeHead(404).end("Not found.\n");
  } else {
    response.writeHead(200, {
      "Content-Type": CONTENT_TYPES[extname(path)] ?? "text/plain; charset=utf-8",
      "Content-Length": contents.length,
      "Cache-Control": VERSIONED.test(url) ? "max-age=86400" : "no-cache",
    });
    response.end(contents);
  }
}
