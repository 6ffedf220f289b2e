import { readSeed } from "../../arena/flags/board-flags.js";
import { summarize } from "../../arena/play/play-game.js";
import { chooseSeed } from "../../arena/play/seed.js";
import type { Table } from "../../arena/play/table.js";
import type { CatalogueEntry } from "../../catalogue/entry.js";
import type { FullScreen } from "../../catalogue/full-screen.js";
import { InputError } from "../../core/errors.js";
import type { Seed } from "../../core/randomness/random.js";
import { saveReplay } from "../../files/files.js";
import { findEntry } from "../../games/index.js";
import { asText, faultLines } from "../../terminal/bot-output.js";
import { LinePlay } from "../../terminal/line/play.js";
import { withQuitSignals } from "../../terminal/quit-signals.js";
import { screenOf, wantsFullScreen } from "../../terminal/screen.js";
import type { Command, Invocation } from "../command.js";
import {
  announceSeed,
  gameplayFlags,
  JSON_FLAG,
  PLAIN_FLAG,
  printJson,
  readSavePath,
  SAVE_FLAG,
  SEED_FLAG,
} from "../common-flags.js";
import { withOpenGame } from "../open-game.js";
import { TAKE_OVER_FLAGS } from "../take-over.js";

export const play: Command = {
  usage: "play <game>",
  summary: "play a game yourself",
  flags: { ...PLAIN_FLAG, ...SAVE_FLAG, ...SEED_FLAG, ...JSON_FLAG },
  gameFlags: (entry) => ({ ...gameplayFlags(entry), ...TAKE_OVER_FLAGS, ...entry.viewFlags }),

  async run(invocation) {
    const { operands, flags, botIds } = invocation;
    const entry = findEntry(operands[0]);
    if (botIds.length > 0 && !entry.game.contest) {
      throw new InputError(`${operands[0]} is played alone; to see a bot play it, use watch`);
    }
    const request = { ...invocation, entry, seed: readSeed(flags), savePath: readSavePath(flags) };
    if (entry.fullScreen && wantsFullScreen(flags)) await playOnScreen(request, entry.fullScreen);
    else await playInLines(request);
  },
};

interface PlayRequest extends Invocation {
  readonly entry: CatalogueEntry;
  readonly seed: Seed;
  readonly savePath?: string;
}

function playInLines(request: PlayRequest): Promise<void> {
  const { entry, seed, flags } = request;
  const output = flags.has("json") ? process.stderr : process.stdout;
  return withOpenGame({ entry, seed, human: true }, request, (game) =>
    withQuitSignals(async (quitting) => {
      const view = entry.textView(game.match.board, flags, screenOf(output));
      announceSeed(flags, seed);
      const seconds = await new LinePlay(game, view, output, quitting).run();
      save(request, game, seconds);
      process.stderr.write(asText(faultLines(game)));
      if (flags.has("json")) printJson({ ...summarize(game.match), seed, seconds });
    }),
  );
}

/** Game after game, unless one is to be saved: the next would take its file. */
async function playOnScreen(request: PlayRequest, fullScreen: FullScreen): Promise<void> {
  const { PlayPage } = await import("../../terminal/full/play.js");
  const { withTerminal } = await import("../../terminal/full/terminal.js");
  const { entry, flags, savePath } = request;

  await withTerminal(async (terminal) => {
    const playOne = (seed: Seed, game: Table): Promise<Seed | undefined> =>
      withQuitSignals(async (quitting) => {
        const caption = `seed ${seed}`;
        const { board } = game.match;
        const setup = { entry, fullScreen, board, flags, caption, terminal };
        const page = new PlayPage(setup, game, quitting, savePath !== undefined);
        try {
          await terminal.show(page, quitting.left);
        } finally {
          save(request, game, Math.floor(page.clock.seconds));
        }
        terminal.leaveBehind(`${asText(faultLines(game))}${page.ending ?? ""}Seed: ${seed}\n`);
        if (!page.sequel || terminal.interrupted) return undefined;
        return page.sequel === "new" ? chooseSeed() : seed;
      });

    let next: Seed | undefined = request.seed;
    while (next !== undefined) {
      const seed: Seed = next;
      next = await withOpenGame({ entry, seed, human: true }, request, (game) =>
        playOne(seed, game),
      );
    }
  });
}

function save({ savePath }: PlayRequest, { match }: Table, seconds: number): void {
  if (savePath) saveReplay(savePath, { ...match.replay(), seconds });
}
