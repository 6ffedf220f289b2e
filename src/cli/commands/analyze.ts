import { readTextFile } from "../../arena/files.js";
import { findEntry } from "../../games/index.js";
import type { Command } from "../command.js";
import { JSON_FLAG, printJson } from "../common-flags.js";

export const analyze: Command = {
  usage: "analyze <game> <file>",
  summary: "give facts about a maze or board",
  flags: JSON_FLAG,

  run({ operands: [gameId, path], flags }) {
    const entry = findEntry(gameId);
    const { data, text } = readTextFile(path, (contents) => entry.analyze(contents));
    if (flags.has("json")) printJson(data);
    else process.stdout.write(text);
  },
};
