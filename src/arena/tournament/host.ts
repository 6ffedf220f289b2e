/** Opens all that a tournament needs, runs it, and closes it all again. */
import { resolve } from "node:path";
import { findEntry } from "../../games/index.js";
import { usualJobs } from "../hosting/cores.js";
import { withWorkFolder } from "../hosting/process/cleanup.js";
import { Sandbox } from "../hosting/sandbox/sandbox.js";
import { discoverBots } from "./bots/discover.js";
import { listNames } from "./enrol.js";
import { USUAL_QUEUED_GAMES } from "./queue/jobs.js";
import { GameQueue } from "./queue/queue.js";
import { type GameRunner, UNCONFINED } from "./referee/game-runner.js";
import { Referee } from "./referee/referee.js";
import { type Report, reportOf } from "./report.js";
import { type Run, runTournament } from "./run.js";
import { chooseSettings } from "./settings.js";
import { Store } from "./store/store.js";

export interface TournamentRequest
  extends Pick<Run, "requested" | "replace" | "sandbox" | "signal" | "watcher"> {
  /** Bots, and folders of them. */
  readonly operands: readonly string[];
  readonly database: string;
  readonly redisUrl?: string;
  readonly jobs?: number;
}

/** Returns the results so far; or nothing, if it was stopped before the first game. */
export async function hostTournament(request: TournamentRequest): Promise<Report | undefined> {
  const { requested, operands, database, redisUrl, watcher } = request;
  const entry = findEntry(requested.game);
  const jobs =
    request.jobs ?? (redisUrl ? USUAL_QUEUED_GAMES : usualJobs(entry.game.contest ? 2 : 1));
  // Options that give no board are refused before any file is made.
  chooseSettings(requested);
  const { submissions, strays } = await discoverBots(entry, operands, resolve(database));
  if (strays.length > 0) watcher.say(`Not bots, so left out: ${listNames(strays)}.`);

  return withRunner(request, async (runner) => {
    const store = await Store.open(database, "write");
    try {
      if (!request.sandbox && redisUrl === undefined) {
        watcher.say(`${UNCONFINED} --sandbox confines them.`);
      }
      const ledger = await runTournament({ ...request, submissions, store, runner, jobs });
      return ledger && reportOf(ledger);
    } finally {
      store.close();
    }
  });
}

function withRunner<T>(
  { redisUrl: url, sandbox, signal, watcher }: TournamentRequest,
  use: (runner: GameRunner) => Promise<T>,
): Promise<T | undefined> {
  return withWorkFolder(async (workFolder) => {
    const runner =
      url === undefined
        ? new Referee(
            workFolder,
            sandbox ? Sandbox.open("mend that, or drop --sandbox") : undefined,
          )
        : await GameQueue.open({ url, sandbox, signal, say: (text) => watcher.say(text) });
    return runner && use(runner).finally(() => runner.close());
  });
}
