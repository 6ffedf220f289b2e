import { verifyReplay } from "../../arena/play/replays.js";
import { decodeText } from "../../catalogue/decode.js";
import { refuseForeignReplay } from "../../catalogue/replay-file.js";
import { Playback } from "../../core/playback.js";
import { counted, printable } from "../../core/values/text.js";
import { readFile } from "../../files/files.js";
import { CATALOGUE, findEntry } from "../../games/index.js";
import { recording } from "../../terminal/broadcast.js";
import { withQuitSignals } from "../../terminal/quit-signals.js";
import { showGame } from "../../terminal/show.js";
import type { Command } from "../command.js";
import { DELAY_FLAG, JSON_FLAG, PLAIN_FLAG, printJson, readDelay } from "../common-flags.js";
import { readStop, viewerFlags, wantsBrowser } from "../watch/viewer-flags.js";

export const replay: Command = {
  usage: "replay <file>",
  summary: "show a saved game, or check it",
  flags: {
    "--verify": "only check that the moves give the saved result",
    ...viewerFlags("show the game in the browser"),
    ...PLAIN_FLAG,
    ...DELAY_FLAG,
    ...JSON_FLAG,
    // The game is not known until the file is read.
    ...Object.fromEntries(CATALOGUE.flatMap(({ viewFlags }) => Object.entries(viewFlags))),
  },

  async run({ operands: [path], flags }) {
    const delayMs = readDelay(flags);
    const { replay, ...summary } = readFile(path, ({ name, bytes }) => {
      refuseForeignReplay(name);
      return verifyReplay(decodeText(bytes));
    });
    const stop = readStop(flags, summary.turns + 1);
    if (wantsBrowser(flags)) {
      const { showInBrowser } = await import("../watch/serve-viewer.js");
      return showInBrowser(flags, { replay, caption: path, stop });
    }
    const { logs = [], drawings = [] } = replay;
    if (flags.has("json")) return printJson({ verified: true, ...summary, logs, drawings });

    const entry = findEntry(replay.game);
    if (flags.has("verify")) {
      const results = summary.players.map(
        ({ name, result }) => `${name}: ${result ?? "unfinished"}`,
      );
      console.log(
        `${printable(path)} is valid: ${entry.title}, ${counted(summary.turns, "turn")}; ${results.join(", ")}`,
      );
    } else {
      const broadcast = recording(new Playback(entry.game, replay).verify(), replay.seconds);
      await withQuitSignals((quitting) =>
        showGame({ entry, broadcast, flags, caption: path, delayMs, stop }, quitting),
      );
    }
  },
};
