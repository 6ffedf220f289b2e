import { once } from "node:events";
import type { Command } from "../command.js";
import { onPort, portFlag } from "../port-flag.js";

/** A browser keeps its saved games by port, so the default never changes or falls back. */
const DEFAULT_PORT = 4743;

export const web: Command = {
  usage: "web",
  summary: "serve the browser app, to this machine only",
  flags: portFlag(DEFAULT_PORT),

  async run({ flags }) {
    const { addressOf, serveFolder, webFolder } = await import("../../viewing/web-server.js");
    const server = await onPort(flags, DEFAULT_PORT, (port) => serveFolder(webFolder(), port));
    const stopped = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
    process.stdout.write(`Open ${addressOf(server)} in a browser. Ctrl-C stops the server.\n`);

    await stopped;
    server.close().closeAllConnections();
  },
};
