import { readSeed } from "../../arena/flags/board-flags.js";
import { summarize } from "../../arena/play/play-game.js";
import { saveReplay } from "../../files/files.js";
import { findEntry } from "../../games/index.js";
import { LiveBroadcast } from "../../terminal/broadcast.js";
import { showBotOutput } from "../../terminal/line/show.js";
import { withQuitSignals } from "../../terminal/quit-signals.js";
import { screenOf } from "../../terminal/screen.js";
import { showGame } from "../../terminal/show.js";
import type { Command } from "../command.js";
import {
  DELAY_FLAG,
  gameplayFlags,
  JSON_FLAG,
  PLAIN_FLAG,
  printJson,
  readDelay,
  readSavePath,
  SAVE_FLAG,
  SEED_FLAG,
} from "../common-flags.js";
import { withOpenGame } from "../open-game.js";
import { TAKE_OVER_FLAGS } from "../take-over.js";
import { DEBUG_FLAGS, readDebugSettings } from "../watch/debug-flags.js";
import { readStop, viewerFlags, wantsBrowser } from "../watch/viewer-flags.js";

export const watch: Command = {
  usage: "watch <game>",
  summary: "show one game of bots",
  flags: {
    ...viewerFlags("show the game in the browser, and play it again whenever a bot is saved"),
    ...DEBUG_FLAGS,
    ...PLAIN_FLAG,
    ...DELAY_FLAG,
    ...SAVE_FLAG,
    ...SEED_FLAG,
    ...JSON_FLAG,
  },
  gameFlags: (entry) => ({ ...gameplayFlags(entry), ...TAKE_OVER_FLAGS, ...entry.viewFlags }),

  async run(invocation) {
    const {
      operands: [gameId],
      flags,
    } = invocation;
    const entry = findEntry(gameId);
    const delayMs = readDelay(flags);
    const savePath = readSavePath(flags);
    const seed = readSeed(flags);
    const stop = readStop(flags, Number.MAX_SAFE_INTEGER);
    const choice = { entry, seed, human: false };
    const settings = readDebugSettings(flags);
    if (wantsBrowser(flags)) {
      const { watchInBrowser } = await import("../watch/in-browser.js");
      return watchInBrowser({ choice, invocation, savePath, stop });
    }
    if (settings) {
      const { watchInDebugger } = await import("../watch/in-debugger.js");
      return watchInDebugger({ choice, invocation, settings, savePath, delayMs });
    }

    await withOpenGame(choice, invocation, (game) =>
      withQuitSignals(async (quitting) => {
        // A bad flag is refused now, before there is a game for --save to write over an old one.
        entry.textView(game.match.board, flags, screenOf(process.stdout));
        const broadcast = new LiveBroadcast(game);
        const lastWords = flags.has("seed") ? "" : `Seed: ${seed}\n`;
        const show = { entry, broadcast, flags, caption: `seed ${seed}`, delayMs, stop, lastWords };
        try {
          if (flags.has("json")) await showBotOutput(broadcast, quitting);
          else await showGame(show, quitting);
          if (savePath) await broadcast.playOn(quitting.interrupted);
        } finally {
          broadcast.stop();
          if (savePath) saveReplay(savePath, game.match.replay());
        }
        if (flags.has("json")) printJson({ ...summarize(game.match), seed });
      }),
    );
  },
};
