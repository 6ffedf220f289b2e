/** Serves the files of one folder, to this machine alone. */
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";
import { packagePath } from "../files/package-path.js";

const LOOPBACK = "127.0.0.1";

/** The app asks for a script or a style by its version, or by a name that holds its hash. */
export const VERSIONED = /\?v=[\da-f]{10}$|-[A-Z\d]{8}\.js$/;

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
  // With `dev`, it looks at the disk for each request, so a new build does not break it.
  const serveFile = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    const { method, url = "/" } = request;
    if (method !== "GET" && method !== "HEAD") {
      return response.writeHead(405, { Allow: "GET, HEAD" }).end("Only GET and HEAD are served.\n");
    }
    // sirv throws on a range that ends before it starts, and the app asks for none.
    delete request.headers.range;
    response.setHeader("X-Content-Type-Options", "nosniff");
    response.setHeader("Cache-Control", VERSIONED.test(url) ? "max-age=86400" : "no-cache");
    return (routes[url] ?? serveFile)(request, response);
  });
  await once(server.listen(port, LOOPBACK), "listening");
  return server;
}
