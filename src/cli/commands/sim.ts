import { simulate } from "../../arena/simulate.js";
import { findEntry } from "../../games/index.js";
import { interruptible } from "../../terminal/interrupt.js";
import { ProgressBar } from "../../terminal/progress.js";
import { formatSimulation } from "../../terminal/sim-table.js";
import type { Command } from "../command.js";
import {
  gameplayFlags,
  JSON_FLAG,
  printJson,
  readOptions,
  readSeed,
  requireBots,
  SEED_FLAG,
} from "../common-flags.js";

const DEFAULT_GAMES = 1000;

export const sim: Command = {
  usage: "sim <game>",
  summary: "play many games of bots, with statistics",
  flags: {
    "--games <count>": `how many games each bot plays (default: ${DEFAULT_GAMES})`,
    "--solo": "each bot plays the same boards alone",
    ...SEED_FLAG,
    ...JSON_FLAG,
  },
  gameFlags: gameplayFlags,

  async run({ operands: [gameId], flags, botIds }) {
    const entry = findEntry(gameId);
    const games = flags.number("games") ?? DEFAULT_GAMES;
    const progress = new ProgressBar(games, process.stderr);
    const request = {
      game: entry.game,
      bots: requireBots(entry, botIds, flags),
      options: readOptions(entry, flags),
      seed: readSeed(flags),
      solo: flags.has("solo"),
      games,
      onProgress: (played: number) => progress.update(played),
    };

    const report = await interruptible((signal) => simulate({ ...request, signal })).finally(() =>
      progress.clear(),
    );
    if (flags.has("json")) printJson(report);
    else process.stdout.write(formatSimulation(report, entry.title));
    if (report.games < games) {
      process.stderr.write(`Stopped after ${report.games} of ${games} games.\n`);
      process.exitCode = 1;
    }
  },
};
