/** The final: a tournament between the versions on the frozen ladder. */
import { NO_NOTES } from "../../bots/class-notes.js";
import { InputError } from "../../core/errors.js";
import { readTournament, TOURNAMENT } from "../../store/tournaments.js";
import { runTournament } from "../../tournament/run.js";
import { Site } from "../../tournament/site/site.js";
import { tournamentWithoutLogs } from "../../tournament/site/without-logs.js";
import { SETTINGS } from "../../tournament/types.js";
import type { Term } from "../course/term.js";
import type { Judging } from "./judge.js";
import type { Entrant } from "./ladder.js";
import { FINAL, saveSides } from "./sides.js";

/** Students see nothing of it until it is published. */
export type FinalStage = "playing" | "played" | "published";

export function finalStage({ facts }: Term): FinalStage | undefined {
  return facts.get(FINAL) as FinalStage | undefined;
}

/** Any earlier final is dropped, so the new one has a fresh seed and new pools. */
export function startFinal(term: Term): void {
  term.store.write((sqlite) => {
    sqlite.exec("DELETE FROM tournament; DELETE FROM bots");
    sqlite.run("DELETE FROM sides WHERE purpose = ?", FINAL);
    sqlite.run("DELETE FROM collections WHERE name IN (?, ?)", TOURNAMENT, FINAL);
    term.setFact("final problem", undefined);
    term.setFact(FINAL, "playing");
  });
}

/** After a restart, it goes on where it was. */
export async function playFinal(
  judging: Judging,
  entrants: readonly Entrant[],
  show: (played: number, remaining: number) => void,
): Promise<void> {
  const { term, store, signal } = judging;
  const teams = entrants.filter(({ team }) => team);
  try {
    if (!term.course.ladder) throw new InputError("the course has no ladder");
    const { bots, games } = await runTournament({
      ...judging,
      requested: term.course.ladder.settings,
      submissions: teams.map(({ name, player, load }) => ({
        name,
        origin: player,
        source: load(),
      })),
      notesOn: () => NO_NOTES,
      replace: true,
      watcher: { say(): void {}, show: ({ played, remaining }) => show(played, remaining) },
    });
    signal.throwIfAborted();
    const players = new Map(bots.map(({ name, origin }) => [name, origin]));
    const sides = [...games.values()].flatMap(({ id: game, seats }) =>
      seats.map((name, seat) => ({ game, seat, player: players.get(name) ?? "", purpose: FINAL })),
    );
    saveSides(store, sides);
    term.setFact(FINAL, "played");
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    term.setFact("final problem", error.message);
    term.setFact(FINAL, undefined);
  }
}

/** The pages that `report --html` writes. They hold no text that came from a bot. */
export function finalSite({ store, course }: Term): Site | undefined {
  const tournament = readTournament(store, SETTINGS);
  return tournament && new Site(tournamentWithoutLogs(tournament), false, course.title);
}
