import {
  DEFAULT_GAMES,
  DEFAULT_SPRT_GAMES,
  DEFAULT_WORST,
} from "../../arena/flags/sim-defaults.js";
import { DEFAULT_ELO_BOUNDS } from "../../arena/measure/sprt.js";
import type { Command } from "../command.js";
import { JSON_FLAG, matchFlags, SEED_FLAG } from "../common-flags.js";

export const sim: Command = {
  usage: "sim <game>",
  summary: "play many games of bots, and say which is better",
  flags: {
    "--games <count>": `how many games each bot plays (default: ${DEFAULT_GAMES}; with --sprt, at most ${DEFAULT_SPRT_GAMES})`,
    "--jobs <count>": "how many games to play at once (default: one a core)",
    "--keep-memory": "load each bot once, and play its games in order, for a bot that learns",
    "--solo": "each bot plays the same boards alone",
    "--sprt": "stop as soon as it is known which of two bots is better",
    "--sprt-bounds <low-high>": `leads in Elo that count as none, and as real (default: ${DEFAULT_ELO_BOUNDS.join("-")})`,
    "--csv <file>": "write a row for each bot in each game",
    "--log <file>": "write what the bots print",
    "--save-worst <folder>": "save the first bot's worst games as replays",
    "--worst <count>": `how many of them (default: ${DEFAULT_WORST})`,
    "--times": "put think times, which vary between runs, in the JSON too",
    ...SEED_FLAG,
    ...JSON_FLAG,
  },
  gameFlags: (entry) => ({
    ...matchFlags(entry),
    ...(entry.game.contest && {
      "--against <bot...>":
        "each --bot plays the same boards against each of these in turn; A+B seats both in one game",
    }),
  }),

  async run(invocation) {
    const { runSim } = await import("../sim/run.js");
    await runSim(invocation);
  },
};
