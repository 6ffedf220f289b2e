/** Runs a tournament, or goes on with one: the two are the same. */

import pMap from "p-map";
import type { Fixture } from "../arena/fixtures/types.js";
import type { ClassNotes } from "../bots/class-notes.js";
import { limitedTo } from "../bots/package.js";
import { nameSubmissions, type Submission } from "../bots/submission.js";
import { InputError, within } from "../core/errors.js";
import { counted, listNames } from "../core/values/text.js";
import { findEntry } from "../games/index.js";
import type { Checker } from "../runner/check-bots.js";
import type { Sandbox } from "../runner/sandbox/sandbox.js";
import { SlowGames } from "../runner/slow-games.js";
import { doubtfulEarlierGames } from "../store/format-1.js";
import { fixtureKey, playOnce } from "../store/games.js";
import type { Store } from "../store/store.js";
import { saveSubmissions } from "../store/submissions.js";
import { readTournament, saveTournament, TOURNAMENT } from "../store/tournaments.js";
import { changedBots, checkLength, enrolBots, refuseChanged } from "./enrol.js";
import { enteredNames, fixtureListOf } from "./formats/fixture-list.js";
import { checkUnchanged, chooseSettings, type RequestedSettings } from "./settings.js";
import { rankBots, type Standing } from "./standings.js";
import { SETTINGS, type Tournament } from "./types.js";

/** The best bots draw first, so a ranking suffers long before most games are drawn. */
const MANY_DRAWS = 0.25;

export interface Progress {
  readonly played: number;
  /** At least: a series may run long. */
  readonly remaining: number;
  /** The bots of the games that are taking long. */
  readonly waitingFor?: readonly string[];
  /** It fits the ratings, which takes time in a large class. */
  standings(): Standing[];
}

export interface Watcher {
  /** One line for the user. It may quote a bot. */
  say(text: string): void;
  show(progress: Progress): void;
}

export interface Run extends Checker {
  readonly requested: RequestedSettings;
  readonly submissions: readonly Submission[];
  /** Given the submissions under their final names. */
  notesOn(named: readonly Submission[]): ClassNotes;
  /** Changed bots lose their games, rather than stop the command. */
  readonly replace: boolean;
  readonly sandbox?: Sandbox;
  readonly store: Store;
  readonly watcher: Watcher;
}

/** Returns the tournament as it then stands, even if it is stopped among its games. */
export async function runTournament(run: Run): Promise<Tournament> {
  const { store, watcher } = run;
  const earlier = readTournament(store, SETTINGS);
  const settings = chooseSettings(run.requested, earlier);
  const begun = earlier?.games.size ? earlier : undefined;
  if (begun) within(store.path, () => checkUnchanged(begun.settings, settings));

  const bots = limitedTo(nameSubmissions(run.submissions, begun?.bots ?? []), settings.allow);
  checkLength(settings, bots.length);
  const changed = changedBots(bots, begun);
  if (!run.replace) within(store.path, () => refuseChanged(changed));

  const enrolled = await enrolBots(run, settings, bots, begun);
  const isKept = ({ seats }: Fixture): boolean => !seats.some((name) => changed.includes(name));
  const games = new Map([...(begun?.games ?? [])].filter(([, game]) => isKept(game)));
  const tournament = { settings, bots: enrolled, notes: run.notesOn(bots), games };
  saveTournament(store, tournament, changed);
  saveSubmissions(store, TOURNAMENT, bots);
  const doubtful = new Set(doubtfulEarlierGames(store));
  for (const [key, { id }] of games) if (doubtful.has(id)) games.delete(key);

  if (run.requested.seed === undefined) watcher.say(`Seed: ${settings.seed}`);
  if (changed.length > 0)
    watcher.say(`Changed, so their games are dropped: ${listNames(changed)}.`);
  for (const line of newsOf(tournament, begun)) watcher.say(line);
  checkEnoughBots(tournament);
  await playAll(run, tournament, bots).catch((error) => {
    if (!run.signal.aborted) throw error;
  });
  const slow = new Set(fixtureListOf(tournament).conceded?.flatMap(({ seats }) => seats));
  if (slow.size > 0) {
    watcher.say(
      `Out of time in every game, so the rest count as forfeits: ${listNames([...slow])}.`,
    );
  }
  const advice = adviceOnDraws(tournament);
  if (advice) watcher.say(advice);
  return tournament;
}

function newsOf(tournament: Tournament, begun?: Tournament): string[] {
  const { settings, bots } = tournament;
  const news = bots.flatMap(({ name, problem }) =>
    problem === null ? [] : `${name} does not start: ${problem.split("\n")[0]}`,
  );
  if (!begun) return news;
  const veterans = new Set(enteredNames(begun));
  const joined = enteredNames(tournament).filter((name) => !veterans.has(name));
  const left = bots.filter(({ status }) => status === "withdrawn").map(({ name }) => name);
  const { played, remaining } = fixtureListOf(tournament);
  if (joined.length > 0) news.push(`Joining: ${listNames(joined)}.`);
  if (left.length > 0) {
    news.push(`Not named this time, so their games are kept but do not count: ${listNames(left)}.`);
  }
  if (settings.games > begun.settings.games) {
    news.push(`--games has changed from ${begun.settings.games} to ${settings.games}.`);
  }
  return [...news, `Resuming: ${counted(played.length, "game")} played, ${remaining} to go.`];
}

function checkEnoughBots(tournament: Tournament): void {
  const needed = tournament.settings.format === "solo" ? 1 : 2;
  const { length } = enteredNames(tournament);
  if (length < needed) {
    throw new InputError(
      `a tournament needs at least ${counted(needed, "working bot")}, and has ${length}; name more, or fix those that do not start`,
    );
  }
}

function adviceOnDraws({ settings, games }: Tournament): string | undefined {
  const drawn = [...games.values()].filter(({ results }) => results[0].result === "draw").length;
  const advice = findEntry(settings.game).adviceOnDraws?.(settings.options);
  if (!advice || drawn <= games.size * MANY_DRAWS) return undefined;
  return `${drawn} of ${counted(games.size, "game")} were drawn. ${advice}`;
}

/** In waves, since in pools the games to come depend on those before. A round robin is one wave. */
async function playAll(
  run: Run,
  tournament: Tournament & { readonly games: Map<string, Fixture> },
  bots: readonly Submission[],
): Promise<void> {
  const names = enteredNames(tournament);
  const packages = new Map(bots.map(({ name, source }) => [name, source]));
  const context = { ...run, collection: TOURNAMENT };

  while (!run.signal.aborted) {
    const fixtures = fixtureListOf(tournament);
    if (fixtures.pending.length === 0) return;
    const played = [...fixtures.played];
    const total = played.length + fixtures.remaining;
    const standings = (): Standing[] => rankBots(names, { ...fixtures, played });
    const show = (): void =>
      run.watcher.show({
        played: played.length,
        remaining: total - played.length,
        waitingFor: slow.names,
        standings,
      });
    const slow = new SlowGames(show);
    show();
    const play = async (fixture: Fixture): Promise<void> => {
      const seated = fixture.seats.flatMap((name) => packages.get(name) ?? []);
      const game = await slow.waitFor(
        fixture.seats.join(" v "),
        playOnce(context, tournament.settings, fixture, seated),
      );
      tournament.games.set(fixtureKey(game), game);
      played.push(game);
      show();
    };
    await pMap(fixtures.pending, play, { concurrency: run.jobs, signal: run.signal });
  }
}
