import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect, onTestFinished } from "vitest";
import { folderWith } from "./command.js";

export const PASSWORD = "hunter2";

export async function listen(onConnection) {
  const server = createServer(onConnection).listen(0, "127.0.0.1");
  await once(server, "listening");
  return { port: server.address().port, close: () => once(server.close(), "close") };
}

export async function freePort() {
  const { port, close } = await listen();
  await close();
  return port;
}

/** A real server on the loopback. With `certificate`, it speaks only TLS. */
export async function startRedis({ password = PASSWORD, certificate = undefined, more = [] } = {}) {
  const port = await freePort();
  const ports = certificate
    ? ["--port", "0", "--tls-port", `${port}`, "--tls-auth-clients", "no"]
    : ["--port", `${port}`];
  const files = certificate ? ["--tls-cert-file", certificate, "--tls-key-file", certificate] : [];
  const settings = [
    "--bind",
    "127.0.0.1",
    "--save",
    "",
    "--requirepass",
    password,
    ...ports,
    ...files,
    ...more,
  ];
  const server = spawn("redis-server", settings, { cwd: folderWith() });
  onTestFinished(() => void server.kill("SIGKILL"));
  let said = "";
  server.stdout.on("data", (text) => {
    said += text;
  });
  await expect.poll(() => said, { timeout: 60_000 }).toContain("Ready to accept connections");
  return { url: `redis://:${password}@127.0.0.1:${port}`, port, server };
}
