/** The `web` command, and the rules on what the app imports. These need no browser. */
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { serveFolder } from "../../src/viewing/web-server.js";
import { folderWith, gridarena, ROOT, start } from "../support/command.js";

/** Sends the path as it is written, which `fetch` would tidy. */
async function ask(port, path, method = "GET") {
  const [response] = await once(
    request({ host: "127.0.0.1", port, path, method }).end(),
    "response",
  );
  return {
    status: response.statusCode,
    type: response.headers["content-type"],
    body: await text(response),
  };
}

test("web serves the app until Ctrl-C, and says when its port is taken", async () => {
  const { child, ended } = start("web --port 0");
  const [line] = await once(child.stdout, "data");
  const [, port] = /^Open http:\/\/127\.0\.0\.1:(\d+)\/ /.exec(line);
  expect(await ask(port, "/?from=class")).toEqual({
    status: 200,
    type: "text/html;charset=utf-8",
    body: readFileSync(join(ROOT, "dist/web/index.html"), "utf8"),
  });
  expect(await ask(port, "/app.js")).toMatchObject({ type: "text/javascript" });
  expect(gridarena(`web --port ${port}`)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^error: port \d+ is in use.*--port\n$/),
  });
  child.kill("SIGINT");
  expect(await ended).toMatchObject({ status: 0, stderr: "" });
});

test.each(["70000", "1.5", "http"])("--port %s is refused", (port) => {
  expect(gridarena(`web --port ${port}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--port"),
  });
});

test("the server listens on loopback, and serves its own folder and nothing else", async () => {
  const folder = folderWith({ "site/index.html": "home", "private.txt": "private" });
  const server = await serveFolder(join(folder, "site"), 0);
  onTestFinished(() => void server.close().closeAllConnections());
  const { address, port } = server.address();
  expect(address).toBe("127.0.0.1");

  const paths = ["/../private.txt", "/%2e%2e/private.txt", "/..\\private.txt", "/%", "/%00"];
  for (const path of paths) expect((await ask(port, path)).status, path).toBe(404);
  expect((await ask(port, "/", "POST")).status).toBe(405);
  expect(await ask(port, "/", "HEAD")).toMatchObject({ status: 200, body: "" });
  expect((await ask(port, "/")).body).toBe("home");

  const backwards = await fetch(`http://127.0.0.1:${port}/`, { headers: { range: "bytes=3-1" } });
  expect(await backwards.text()).toBe("home");

  const keeping = async (path) =>
    (await fetch(`http://127.0.0.1:${port}${path}`)).headers.get("cache-control");
  expect(await keeping("/index.html")).toBe("no-cache");
  expect(await keeping("/index.html?v=0123456789")).toMatch(/^max-age/);
});

test("the import check reads .tsx, and keeps Node out of the app however it would come in", () => {
  const project = folderWith({
    "src/web/a.tsx":
      'import "../arena/b.js"; import "../terminal/c.js"; import "../games/one/d.js"; export const a = <p />;',
    "src/arena/b.ts": 'import "node:fs";',
    "src/terminal/c.ts": 'import "../web/e.js";',
    "src/games/one/d.ts": "export {};",
    "src/web/e.tsx": "export const e = <p />;",
  });
  const args = ["--import", "tsx", "scripts/check-imports.ts", project];
  const { status, stdout } = spawnSync(process.execPath, args, { cwd: ROOT, encoding: "utf8" });
  expect(status).toBe(1);
  expect(stdout.trim().split("\n").sort()).toEqual([
    "browser-code-reaches-no-node-module: src/arena/b.ts -> fs",
    "browser-code-reaches-no-node-module: src/web/a.tsx -> fs",
    "nothing-imports-the-browser-app: src/terminal/c.ts -> src/web/e.tsx",
    "only-a-web-board-knows-its-game: src/web/a.tsx -> src/games/one/d.ts",
    "web-imports-no-other-front-end: src/web/a.tsx -> src/terminal/c.ts",
  ]);
});
