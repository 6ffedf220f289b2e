import { saveReplay } from "../../arena/files.js";
import { summarize } from "../../arena/play-game.js";
import { InputError } from "../../core/errors.js";
import { findEntry } from "../../games/index.js";
import { asText, faultLines } from "../../terminal/bot-output.js";
import { withLeaving } from "../../terminal/leaving.js";
import { LinePlay } from "../../terminal/line-play.js";
import { screenOf } from "../../terminal/screen.js";
import type { Command } from "../command.js";
import {
  announceSeed,
  gameplayFlags,
  JSON_FLAG,
  PLAIN_FLAG,
  printJson,
  readSavePath,
  readSeed,
  SAVE_FLAG,
  SEED_FLAG,
} from "../common-flags.js";
import { withLiveGame } from "../open-game.js";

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
    const seed = readSeed(flags);
    const savePath = readSavePath(flags);
    const output = flags.has("json") ? process.stderr : process.stdout;

    await withLiveGame({ entry, seed, human: true }, { flags, botIds }, (game) =>
      withLeaving(async (leaving) => {
        const view = entry.textView(game.match.board, flags, screenOf(output));
        announceSeed(flags, seed);
        const seconds = await new LinePlay(game, view, output, leaving).run();
        if (savePath) saveReplay(savePath, { ...game.match.replay(), seconds });
        process.stderr.write(asText(faultLines(game)));
        if (flags.has("json")) printJson({ ...summarize(game.match), seed, seconds });
      }),
    );
  },
};
