import { readFile } from "../../arena/files/files.js";
import { findEntry } from "../../games/index.js";
import { screenOf } from "../../terminal/screen.js";
import type { Command } from "../command.js";
import { JSON_FLAG, printJson } from "../common-flags.js";

export const analyze: Command = {
  usage: "analyze <game> <file>",
  summary: "give facts and odds for a maze, board or position",
  flags: JSON_FLAG,
  gameFlags: (entry) => entry.analyzeFlags ?? {},

  run({ operands: [gameId, path], flags }) {
    const entry = findEntry(gameId);
    const { data, text } = readFile(path, entry.analyzer(flags, screenOf(process.stdout)));
    if (flags.has("json")) printJson(data);
    else process.stdout.write(text);
  },
};
