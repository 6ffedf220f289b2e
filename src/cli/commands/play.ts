import { setTable } from "../../arena/deal.js";
import { saveReplay } from "../../arena/files.js";
import { type Participant, withDistinctNames } from "../../arena/lineup.js";
import { summarize } from "../../arena/play-game.js";
import { InputError } from "../../core/errors.js";
import { findEntry } from "../../games/index.js";
import { LinePlay } from "../../terminal/line-play.js";
import { screenOf } from "../../terminal/screen.js";
import type { Command } from "../command.js";
import {
  announceSeed,
  findBots,
  gameplayFlags,
  JSON_FLAG,
  PLAIN_FLAG,
  printJson,
  readOptions,
  readSavePath,
  readSeed,
  SAVE_FLAG,
  SEED_FLAG,
  withTeams,
} from "../common-flags.js";

export const play: Command = {
  usage: "play <game>",
  summary: "play a game yourself",
  flags: { ...PLAIN_FLAG, ...SAVE_FLAG, ...SEED_FLAG, ...JSON_FLAG },
  gameFlags: (entry) => ({ ...gameplayFlags(entry), ...entry.viewFlags }),

  async run({ operands: [gameId], flags, botIds }) {
    const entry = findEntry(gameId);
    if (botIds.length > 0 && !entry.game.contest) {
      throw new InputError(`${gameId} is played alone; to see a bot play it, use watch`);
    }
    const seated = withDistinctNames(
      withTeams<Participant>([{ name: "you" }, ...findBots(entry, botIds)], flags),
    );
    const seed = readSeed(flags);
    const savePath = readSavePath(flags);
    const table = setTable({ game: entry.game, options: readOptions(entry, flags), seed }, seated);
    const output = flags.has("json") ? process.stderr : process.stdout;
    const view = entry.textView(table.match.board, flags, screenOf(output));

    announceSeed(flags, seed);
    const seconds = await new LinePlay(table, view, output).run();
    if (savePath) saveReplay(savePath, { ...table.match.replay(), seconds });
    if (flags.has("json")) printJson({ ...summarize(table.match), seed, seconds });
  },
};
