import type { Command } from "../command.js";

export const tournament: Command = {
  usage: "tournament <game> <bots...>",
  summary: "rank bots",
  flags: {},

  run() {
    throw new Error("tournament is not written yet");
  },
};
