/** One run of `tournament`: from its flags to its report. */

import { dirname, resolve } from "node:path";
import { gatherClass } from "../../classroom/bots/class.js";
import { InputError } from "../../core/errors.js";
import { counted, printable } from "../../core/values/text.js";
import { findEntry } from "../../games/index.js";
import { chooseUrl } from "../../runner/queue/address.js";
import { interruptible, outlastReader } from "../../terminal/interrupt.js";
import { formatClassNotes } from "../../terminal/reports/class-notes.js";
import { formatReport } from "../../terminal/reports/standings.js";
import { LiveStandings } from "../../terminal/reports/standings-live.js";
import { readJobs, readRequestedSettings } from "../../tournament/flags.js";
import { type BotCheck, checkTournamentBots, hostTournament } from "../../tournament/host.js";
import { chooseSettings } from "../../tournament/settings.js";
import type { Invocation } from "../command.js";
import { printJson } from "../common-flags.js";
import { chooseSandbox, isOwnWork } from "../sandbox-flags.js";
import { readClassFlags } from "./read-class.js";

export async function runTournamentCommand(invocation: Invocation): Promise<void> {
  const { flags } = invocation;
  const [gameId, ...operands] = invocation.operands;
  const database = flags.text("db") ?? "";
  if (database === "" && !flags.has("check")) {
    throw new InputError("name a file for the results, as in --db class.db");
  }
  const entry = findEntry(gameId);
  const watcher = new LiveStandings(process.stderr);
  const settings = {
    requested: readRequestedSettings(entry, flags),
    replace: flags.has("replace"),
    confineWorkers: flags.has("sandbox"),
    redisUrl: chooseUrl(flags.text("redis")),
    jobs: readJobs(flags),
  };
  // Options that give no board are refused before any file is opened or made.
  chooseSettings(settings.requested);
  outlastReader();
  const { students, notesOn } = await gatherClass({
    ...(await readClassFlags(flags, database || undefined)),
    entry,
    operands,
    home: database ? dirname(resolve(database)) : resolve(),
    say: (text) => watcher.say(text),
  });
  const sandbox = await chooseSandbox(flags, {
    isOwn: isOwnWork(
      students.filter(({ origin }) => !Object.hasOwn(entry.bots, origin.split(":")[0])),
    ),
    isRemote: settings.redisUrl !== undefined,
    privatePaths: [...operands, dirname(database)],
    say: (text) => watcher.say(text),
  });
  const request = { ...settings, sandbox, submissions: students, notesOn, watcher };

  if (flags.has("check")) {
    const check = await interruptible((signal) => checkTournamentBots({ ...request, signal }));
    if (!check) throw new Error("stopped before every bot was checked");
    if (flags.has("json")) printJson(check);
    else process.stdout.write(formatCheck(check));
    return;
  }

  const report = await interruptible((signal) =>
    hostTournament({ ...request, database, signal }),
  ).finally(() => watcher.clear());
  if (report && flags.has("json")) printJson(report);
  else if (report) process.stdout.write(formatReport(report) + formatClassNotes(report));
  if (report?.remaining === 0) {
    watcher.say(`For replays: gridarena report ${database} --html site (add --logs for logs)`);
  } else {
    watcher.say("Stopped. Every finished game is saved, and the same command resumes.");
    process.exitCode = 1;
  }
}

function formatCheck(check: BotCheck): string {
  const { entered, rejected } = check;
  const lines = [
    `${counted(entered.length, "bot")} entered:`,
    ...entered.map(({ name, file }) => `  ${name}: ${file}`),
    ...(rejected.length > 0 ? ["", `${rejected.length} not entered:`] : []),
    ...rejected.flatMap(({ name, problem }) =>
      `  ${name}: ${problem.replaceAll("\n", "\n      ")}`.split("\n"),
    ),
  ];
  return `${lines.map(printable).join("\n")}\n${formatClassNotes(check)}`;
}
