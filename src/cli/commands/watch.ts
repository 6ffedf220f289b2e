import { saveReplay } from "../../arena/files.js";
import { playGame } from "../../arena/play-game.js";
import { findEntry } from "../../games/index.js";
import { showReplay } from "../../terminal/line-show.js";
import { screenOf } from "../../terminal/screen.js";
import type { Command } from "../command.js";
import {
  announceSeed,
  DELAY_FLAG,
  gameplayFlags,
  JSON_FLAG,
  PLAIN_FLAG,
  printJson,
  readDelay,
  readOptions,
  readSavePath,
  readSeed,
  requireBots,
  SAVE_FLAG,
  SEED_FLAG,
} from "../common-flags.js";

export const watch: Command = {
  usage: "watch <game>",
  summary: "show one game of bots",
  flags: { ...PLAIN_FLAG, ...DELAY_FLAG, ...SAVE_FLAG, ...SEED_FLAG, ...JSON_FLAG },
  gameFlags: (entry) => ({ ...gameplayFlags(entry), ...entry.viewFlags }),

  async run({ operands: [gameId], flags, botIds }) {
    const entry = findEntry(gameId);
    const { game } = entry;
    const bots = requireBots(entry, botIds, flags);
    const delay = readDelay(flags);
    const savePath = readSavePath(flags);

    // The game is played first, so that its length can set the pace, and leaving early loses nothing.
    const { replay, ...summary } = playGame({
      game,
      bots,
      options: readOptions(entry, flags),
      seed: readSeed(flags),
    });
    const view = entry.textView(replay.board, flags, screenOf(process.stdout));
    if (savePath) saveReplay(savePath, replay);
    if (flags.has("json")) return printJson(summary);
    await showReplay(game, replay, view, process.stdout, delay);
    announceSeed(flags, summary.seed);
  },
};
