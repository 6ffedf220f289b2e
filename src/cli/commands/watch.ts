import { setTable } from "../../arena/deal.js";
import { saveReplay } from "../../arena/files.js";
import { nameBots } from "../../arena/lineup.js";
import { summarize } from "../../arena/play-game.js";
import { Runner } from "../../arena/runner.js";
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
    const seed = readSeed(flags);
    const table = setTable({ game, options: readOptions(entry, flags), seed }, nameBots(bots));
    const view = entry.textView(table.match.board, flags, screenOf(process.stdout));

    // The game is played first, so that its length can set the pace, and leaving early loses nothing.
    await new Runner().play(table);
    const replay = table.match.replay();
    if (savePath) saveReplay(savePath, replay);
    if (flags.has("json")) return printJson({ ...summarize(table.match), seed });
    await showReplay(game, replay, view, process.stdout, delay);
    announceSeed(flags, seed);
  },
};
