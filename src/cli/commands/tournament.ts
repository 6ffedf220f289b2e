import { chooseUrl, URL_VARIABLE } from "../../arena/tournament/queue/address.js";
import { InputError } from "../../core/errors.js";
import { findEntry } from "../../games/index.js";
import { interruptible } from "../../terminal/interrupt.js";
import type { Command } from "../command.js";
import { JSON_FLAG, printJson } from "../common-flags.js";
import { readJobs, readRequestedSettings, tournamentFlags } from "../tournament-flags.js";

export const tournament: Command = {
  usage: "tournament <game> <bots...>",
  summary: "rank bots, or folders of them; the same command resumes",
  flags: {
    "--db <file>": "the SQLite file that keeps results, replays and logs (required)",
    "--replace": "if a bot has changed, drop its games and play them again",
    "--sandbox": "confine each bot with bubblewrap (Linux)",
    "--redis <url>": `have workers play the games, through this Redis server (or set ${URL_VARIABLE})`,
    "--jobs <count>": "games at once (default: a core for each bot)",
    "--seed <seed>": "a number or a word (default: one too long for a bot to guess)",
    ...JSON_FLAG,
  },
  gameFlags: tournamentFlags,

  async run({ operands: [gameId, ...operands], flags }) {
    const database = flags.text("db");
    if (!database) throw new InputError("name a file for the results, as in --db class.db");
    const request = {
      requested: readRequestedSettings(findEntry(gameId), flags),
      operands,
      database,
      replace: flags.has("replace"),
      sandbox: flags.has("sandbox"),
      redisUrl: chooseUrl(flags.text("redis")),
      jobs: readJobs(flags),
    };
    const { hostTournament } = await import("../../arena/tournament/host.js");
    const { formatReport } = await import("../../terminal/reports/standings.js");
    const { LiveStandings } = await import("../../terminal/reports/standings-live.js");

    const watcher = new LiveStandings(process.stderr);
    const report = await interruptible((signal) =>
      hostTournament({ ...request, watcher, signal }),
    ).finally(() => watcher.clear());

    if (report && flags.has("json")) printJson(report);
    else if (report) process.stdout.write(formatReport(report));
    if (report?.remaining === 0) {
      watcher.say(`For replays and logs: gridarena report ${database} --html site`);
    } else {
      watcher.say("Stopped. Every finished game is saved, and the same command resumes.");
      process.exitCode = 1;
    }
  },
};
