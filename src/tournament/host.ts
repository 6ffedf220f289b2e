/** Opens all that a tournament needs, runs it, and closes it all again. */

import { type ClassNotes, withoutIdentifiers } from "../bots/class-notes.js";
import { limitedTo } from "../bots/package.js";
import { mainFileOf, nameSubmissions } from "../bots/submission.js";
import { findEntry } from "../games/index.js";
import { findProblems } from "../runner/check-bots.js";
import { tournamentSpareMb, USUAL_QUEUED_GAMES, usualJobs } from "../runner/cores.js";
import { type RunnerOptions, withRunner } from "../runner/open.js";
import { Store } from "../store/store.js";
import { type Report, reportOf } from "./report.js";
import { type Run, runTournament } from "./run.js";
import { chooseSettings } from "./settings.js";

export interface TournamentRequest
  extends Omit<Run, "store" | "runner" | "jobs">,
    Pick<RunnerOptions, "redisUrl" | "confineWorkers"> {
  readonly jobs?: number;
}

export interface BotCheck extends ClassNotes {
  /** `file` is the one that is played, from the bot's folder. */
  readonly entered: readonly { readonly name: string; readonly file: string }[];
  readonly rejected: Report["rejected"];
}

/** Returns the results so far; or nothing, if it was stopped while it waited for a queue. */
export function hostTournament(
  request: TournamentRequest & { readonly database: string },
): Promise<(Report & ClassNotes) | undefined> {
  const jobs = jobsFor(request, findEntry(request.requested.game).game.contest ? 2 : 1);
  return withRunner({ ...request, maxSpareMb: tournamentSpareMb() }, async (runner) => {
    const store = await Store.open(request.database, "tournament");
    try {
      const tournament = await runTournament({ ...request, store, runner, jobs });
      return { ...reportOf(tournament), ...withoutIdentifiers(tournament.notes) };
    } finally {
      store.close();
    }
  });
}

/** Starts each bot, and plays no game. */
export function checkTournamentBots(request: TournamentRequest): Promise<BotCheck | undefined> {
  const settings = chooseSettings(request.requested);
  const bots = limitedTo(nameSubmissions(request.submissions, []), settings.allow);
  return withRunner(request, async (runner) => {
    const checker = { ...request, runner, jobs: jobsFor(request, 1) };
    const problems = await findProblems(checker, settings, bots);
    return {
      entered: bots
        .filter(({ name }) => !problems.has(name))
        .map((bot) => ({ name: bot.name, file: mainFileOf(bot) })),
      rejected: bots.flatMap(({ name }) => {
        const problem = problems.get(name);
        return problem === undefined ? [] : { name, problem };
      }),
      ...withoutIdentifiers(request.notesOn(bots)),
    };
  });
}

function jobsFor({ jobs, redisUrl }: TournamentRequest, seats: number): number {
  return jobs ?? (redisUrl ? USUAL_QUEUED_GAMES : usualJobs(seats));
}
