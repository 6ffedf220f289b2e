import type { Command } from "../command.js";

export const report: Command = {
  usage: "report <file>",
  summary: "show a tournament's results",
  flags: {},

  run() {
    throw new Error("report is not written yet");
  },
};
