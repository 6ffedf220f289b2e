import { replayIn } from "../../catalogue/replay-file.js";
import { InputError } from "../../core/errors.js";
import { shellCommand } from "../../core/values/text.js";
import { readFile } from "../../files/files.js";
import { findEntry } from "../../games/index.js";
import { screenOf } from "../../terminal/screen.js";
import type { Command } from "../command.js";
import { JSON_FLAG, printJson } from "../common-flags.js";

export const analyze: Command = {
  usage: "analyze <game> <file>",
  summary: "list a replay's mistakes, or give the odds of a maze, board or position",
  flags: JSON_FLAG,
  gameFlags: (entry) => entry.analyzeFlags ?? {},

  async run({ operands: [gameId, path], flags }) {
    const entry = findEntry(gameId);
    const { analyzeReplay } = await import("../../terminal/reports/review.js");
    const screen = screenOf(process.stdout);
    const analyzeBoard = entry.analyzer(flags, screen);
    const { data, text } = readFile(path, (file) => {
      const replay = replayIn(file, entry);
      if (!replay) return analyzeBoard(file);
      const names = Object.keys(entry.analyzeFlags ?? {}).map((usage) => usage.split(" ")[0]);
      const needless = names.find((name) => flags.has(name.slice(2)));
      if (needless)
        throw new InputError(`${needless} is not for a replay, which has its own rules`);
      return analyzeReplay(entry, replay, screen, (turn) =>
        shellCommand(["gridarena", "replay", path, "--stop-at", String(turn)]),
      );
    });
    if (flags.has("json")) printJson(data);
    else process.stdout.write(text);
  },
};
