import { once } from "node:events";
import { existsSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { packagePath } from "../../arena/files/package-path.js";
import { InputError } from "../../core/errors.js";
import { checkInteger } from "../../core/values/checks.js";
import type { Command } from "../command.js";

/** A browser keeps its saved games by port, so the default never changes or falls back. */
const DEFAULT_PORT = 4743;

const PORT_TROUBLES: Readonly<Record<string, string>> = {
  EADDRINUSE: "is in use, perhaps by another gridarena web",
  EACCES: "is not open to this user",
};

export const web: Command = {
  usage: "web",
  summary: "serve the browser app, to this machine only",
  flags: { "--port <number>": `the port; 0 picks a free one (default: ${DEFAULT_PORT})` },

  async run({ flags }) {
    const port = checkInteger("--port", flags.number("port") ?? DEFAULT_PORT, 0, 65_535);
    const folder = packagePath("dist/web");
    if (!existsSync(folder)) throw new Error(`${folder} is missing; make it with npm run build`);

    const { LOOPBACK, serveFolder } = await import("../web-server.js");
    const server = await serveFolder(folder, port).catch((error: NodeJS.ErrnoException) => {
      const trouble = error.syscall === "listen" && PORT_TROUBLES[error.code ?? ""];
      throw trouble ? new InputError(`port ${port} ${trouble}; pick another with --port`) : error;
    });
    const stopped = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
    const address = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
    process.stdout.write(`Open ${address} in a browser. Ctrl-C stops the server.\n`);

    await stopped;
    server.close().closeAllConnections();
  },
};
