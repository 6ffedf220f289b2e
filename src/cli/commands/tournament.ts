import { URL_VARIABLE } from "../../runner/queue/address.js";
import { tournamentFlags } from "../../tournament/flags.js";
import { CLASS_FLAGS } from "../classroom/flags.js";
import type { Command } from "../command.js";
import { JSON_FLAG } from "../common-flags.js";

export const tournament: Command = {
  usage: "tournament <game> <bots...>",
  summary: "rank bots, or folders or zips of them; the same command resumes",
  flags: {
    "--db <file>": "the SQLite file that keeps results, replays and logs (required to play)",
    "--replace": "if a bot has changed, drop its games and play them again",
    "--check": "only say who would be entered, and why the others would not",
    "--allow <list>":
      "what submissions may use of ours: bots,solvers,paths or none (default: paths)",
    ...CLASS_FLAGS,
    "--redis <url>": `have workers play the games, through this Redis server (or set ${URL_VARIABLE})`,
    "--jobs <count>": "games at once (default: a core for each bot)",
    "--seed <seed>": "a number or a word (default: one too long for a bot to guess)",
    ...JSON_FLAG,
  },
  gameFlags: tournamentFlags,

  async run(invocation) {
    const { runTournamentCommand } = await import("../classroom/run-tournament.js");
    await runTournamentCommand(invocation);
  },
};
