import type { Command } from "../command.js";

export const worker: Command = {
  usage: "worker",
  summary: "play a tournament's games",
  flags: {},

  run() {
    throw new Error("worker is not written yet");
  },
};
