import type { Command } from "../command.js";

export const newBot: Command = {
  usage: "new <game> <name>",
  summary: "write a working bot",
  flags: {},

  run() {
    throw new Error("new is not written yet");
  },
};
