import { boardStream } from "../../core/randomness/streams.js";
import { findEntry } from "../../games/index.js";
import type { Command } from "../command.js";
import {
  announceSeed,
  JSON_FLAG,
  printJson,
  readOptions,
  readSeed,
  SEED_FLAG,
} from "../common-flags.js";

export const generate: Command = {
  usage: "generate <game>",
  summary: "print a new maze or board, which play reads",
  flags: { ...SEED_FLAG, ...JSON_FLAG },
  gameFlags: (entry) => ({ ...entry.boardFlags, ...entry.formatFlags }),

  run({ operands: [gameId], flags }) {
    const entry = findEntry(gameId);
    const options = readOptions(entry, flags);
    const seed = readSeed(flags);
    const board = entry.game.generate(
      entry.optionsForNewBoard?.(options) ?? options,
      boardStream(seed),
    );
    announceSeed(flags, seed);
    if (flags.has("json")) printJson(board);
    else process.stdout.write(entry.formatBoard(board, flags));
  },
};
