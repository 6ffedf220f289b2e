import type { Command } from "../command.js";

export const web: Command = {
  usage: "web",
  summary: "serve the browser app",
  flags: {},

  run() {
    throw new Error("web is not written yet");
  },
};
