import { readOptions, readSeed } from "../../arena/flags/board-flags.js";
import { InputError } from "../../core/errors.js";
import { boardStream } from "../../core/randomness/streams.js";
import { saveNewFile } from "../../files/files.js";
import { findEntry } from "../../games/index.js";
import type { Command } from "../command.js";
import { announceSeed, JSON_FLAG, SEED_FLAG } from "../common-flags.js";

export const generate: Command = {
  usage: "generate <game>",
  summary: "print a new maze or board, which play reads",
  flags: {
    "--out <file>": "write it to this new file; PowerShell's > damages a binary board",
    ...SEED_FLAG,
    ...JSON_FLAG,
  },
  gameFlags: (entry) => ({ ...entry.boardFlags, ...entry.formatFlags }),

  run({ operands: [gameId], flags }) {
    const entry = findEntry(gameId);
    const options = readOptions(entry, flags);
    const seed = readSeed(flags);
    const board = entry.game.generate(
      entry.optionsForNewBoard?.(options) ?? options,
      boardStream(seed),
    );
    const contents = flags.has("json")
      ? `${JSON.stringify(board, null, 2)}\n`
      : entry.formatBoard(board, flags);
    const out = flags.text("out");
    if (out === "") throw new InputError("--out needs a file name");
    // A maze that is there may have been drawn by hand.
    if (out !== undefined) saveNewFile(out, contents);
    announceSeed(flags, seed);
    if (out === undefined) process.stdout.write(contents);
  },
};
