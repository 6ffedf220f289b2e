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
import { Referee } from "./referee/referee.js";
import { UNCONFINED, type Venue } from "./referee/venue.js";
import { type Report, reportOf } from "./report.js";
import { type Run, runTournament } from "./run.js";
import { chooseSettings } from "./settings.js";
import { Store } from "./store/store.js";

export interface TournamentRequest
  extends Pick<Run, "wishes" | "replace" | "sandbox" | "signal" | "watcher"> {
  /** Bots, and folders of them. */
  readonly operands: readonly string[];
  readonly database: string;
  readonly redisUrl?: string;
  readonly jobs?: number;
}

/** Returns the results so far; or nothing, if it was stopped before the first game. */
export async function hostTournament(request: TournamentRequest): Promise<Report | undefined> {
  const { wishes, operands, database, redisUrl, watcher } = request;
  const entry = findEntry(wishes.game);
  const jobs =
    request.jobs ?? (redisUrl ? USUAL_QUEUED_GAMES : usualJobs(entry.game.contest ? 2 : 1));
  // Options that give no board are refused before any file is made.
  chooseSettings(wishes);
  const { submissions, strays } = await discoverBots(entry, operands, resolve(database));
  if (strays.length > 0) watcher.say(`Not bots, so left out: ${listNames(strays)}.`);

  return withVenue(request, async (venue) => {
    const store = await Store.open(database, "write");
    try {
      if (!request.sandbox && redisUrl === undefined) {
        watcher.say(`${UNCONFINED} --sandbox confines them.`);
      }
      const ledger = await runTournament({ ...request, submissions, store, venue, jobs });
      return ledger && reportOf(ledger);
    } finally {
      store.close();
    }
  });
}

function withVenue<T>(
  { redisUrl: url, sandbox, signal, watcher }: TournamentRequest,
  use: (venue: Venue) => Promise<T>,
): Promise<T | undefined> {
  return withWorkFolder(async (workFolder) => {
    const venue =
      url === undefined
        ? new Referee(
            workFolder,
            sandbox ? Sandbox.open("mend that, or drop --sandbox") : undefined,
          )
        : await GameQueue.open({ url, sandbox, signal, say: (text) => watcher.say(text) });
    return venue && use(venue).finally(() => venue.close());
  });
}
