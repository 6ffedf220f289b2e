/** Runs a tournament, or goes on with one: the two are the same. */

import type { Fixture, PlayedGame } from "../arena/fixtures/types.js";
import type { ClassNotes } from "../bots/class-notes.js";
import { asEntered } from "../bots/earlier-parcel.js";
import { nameSubmissions, refuseBorrowers, type Submission } from "../bots/submission.js";
import { InputError, within } from "../core/errors.js";
import { counted, listNames } from "../core/values/text.js";
import { findEntry } from "../games/index.js";
import type { Runner } from "../runner/runner.js";
import type { Sandbox } from "../runner/sandbox/sandbox.js";
import type { Store } from "../store/store.js";
import { changedBots, checkLength, drawUpEntries, refuseChanged } from "./enrol.js";
import { enteredNames, fixtureListOf } from "./formats/fixture-list.js";
import { inParallel } from "./in-parallel.js";
import { checkUnchanged, chooseSettings, type RequestedSettings } from "./settings.js";
import { rankBots, type Standing } from "./standings.js";
import { keyOf, type Ledger } from "./types.js";

/** The best bots draw first, so a ranking suffers long before most games are drawn. */
const MANY_DRAWS = 0.25;

export interface Progress {
  readonly played: number;
  /** At least: a series may run long. */
  readonly remaining: number;
  /** It fits the ratings, which takes time in a large class. */
  standings(): Standing[];
}

export interface Watcher {
  /** One line for the user. It may quote a bot. */
  say(text: string): void;
  show(progress: Progress): void;
}

export interface Run {
  readonly requested: RequestedSettings;
  readonly submissions: readonly Submission[];
  /** Given the submissions under their final names. */
  notesOn(named: readonly Submission[]): ClassNotes;
  /** Changed bots lose their games, rather than stop the command. */
  readonly replace: boolean;
  readonly sandbox?: Sandbox;
  readonly store: Store;
  readonly runner: Runner;
  /** How many games are under way at once. */
  readonly jobs: number;
  readonly signal: AbortSignal;
  readonly watcher: Watcher;
}

/** Returns the tournament as it then stands; or nothing, if it was stopped before the first game. */
export async function runTournament(run: Run): Promise<Ledger | undefined> {
  const { store, watcher } = run;
  const earlier = store.readLedger();
  const settings = chooseSettings(run.requested, earlier);
  const begun = earlier?.games.size ? earlier : undefined;
  if (begun) within(store.path, () => checkUnchanged(begun.settings, settings));

  const named = nameBots(run, begun);
  const bots = run.sandbox ? refuseBorrowers(named) : named;
  checkLength(settings, bots.length);
  const changed = changedBots(bots, begun);
  if (!run.replace) within(store.path, () => refuseChanged(changed));

  const entries = await drawUpEntries(run, settings, bots, begun);
  if (run.signal.aborted) return undefined;
  store.enrol(settings, entries, changed);
  store.saveNotes(run.notesOn(bots));
  const isKept = ({ seats }: Fixture): boolean => !seats.some((name) => changed.includes(name));
  const games = new Map([...(begun?.games ?? [])].filter(([, game]) => isKept(game)));
  const ledger = { settings, entries, games };

  if (run.requested.seed === undefined) watcher.say(`Seed: ${settings.seed}`);
  if (changed.length > 0)
    watcher.say(`Changed, so their games are dropped: ${listNames(changed)}.`);
  for (const line of newsOf(ledger, begun)) watcher.say(line);
  checkEnoughBots(ledger);
  await playAll(run, ledger, bots);
  const advice = adviceOnDraws(ledger);
  if (advice) watcher.say(advice);
  return ledger;
}

function nameBots({ submissions, replace, watcher }: Run, begun?: Ledger): Submission[] {
  const named = nameSubmissions(submissions, begun?.entries ?? []);
  const changed = changedBots(named, begun);
  return named.map((bot) => {
    const entered = changed.includes(bot.name) ? asEntered(bot, begun?.entries ?? []) : bot;
    if (entered.parcel?.files.length === bot.parcel?.files.length) return entered;
    if (replace) return bot;
    watcher.say(
      `${bot.name} began without some of its files, and goes on so; --replace adds them.`,
    );
    return entered;
  });
}

function newsOf(ledger: Ledger, begun?: Ledger): string[] {
  const { settings, entries } = ledger;
  const news = entries.flatMap(({ name, problem }) =>
    problem === null ? [] : `${name} does not start: ${problem.split("\n")[0]}`,
  );
  if (!begun) return news;
  const veterans = new Set(enteredNames(begun));
  const joined = enteredNames(ledger).filter((name) => !veterans.has(name));
  const left = entries.filter(({ status }) => status === "withdrawn").map(({ name }) => name);
  const { played, remaining } = fixtureListOf(ledger);
  if (joined.length > 0) news.push(`Joining: ${listNames(joined)}.`);
  if (left.length > 0) {
    news.push(`Not named this time, so their games are kept but do not count: ${listNames(left)}.`);
  }
  if (settings.games > begun.settings.games) {
    news.push(`--games has changed from ${begun.settings.games} to ${settings.games}.`);
  }
  return [...news, `Resuming: ${counted(played.length, "game")} played, ${remaining} to go.`];
}

function checkEnoughBots(ledger: Ledger): void {
  const needed = ledger.settings.format === "solo" ? 1 : 2;
  const { length } = enteredNames(ledger);
  if (length < needed) {
    throw new InputError(
      `a tournament needs at least ${counted(needed, "working bot")}, and has ${length}; name more, or mend those that do not start`,
    );
  }
}

function adviceOnDraws({ settings, games }: Ledger): string | undefined {
  const drawn = [...games.values()].filter(({ results }) => results[0].result === "draw").length;
  const advice = findEntry(settings.game).adviceOnDraws?.(settings.options);
  if (!advice || drawn <= games.size * MANY_DRAWS) return undefined;
  return `${drawn} of ${counted(games.size, "game")} were drawn. ${advice}`;
}

/** In waves, since in pools the games to come depend on those before. A round robin is one wave. */
async function playAll(
  run: Run,
  ledger: Ledger & { readonly games: Map<string, Fixture> },
  bots: readonly Submission[],
): Promise<void> {
  const names = enteredNames(ledger);
  const parcels = new Map(bots.map(({ name, parcel }) => [name, parcel]));
  const play = (fixture: Fixture): Promise<PlayedGame> =>
    run.runner.play(
      ledger.settings,
      fixture,
      fixture.seats.flatMap((name) => parcels.get(name) ?? []),
    );

  while (!run.signal.aborted) {
    const fixtures = fixtureListOf(ledger);
    if (fixtures.pending.length === 0) return;
    const played = [...fixtures.played];
    const total = played.length + fixtures.remaining;
    const standings = (): Standing[] => rankBots(names, { ...fixtures, played });
    const show = (): void =>
      run.watcher.show({ played: played.length, remaining: total - played.length, standings });
    show();
    await inParallel(fixtures.pending, run, play, (game) => {
      const stored = run.store.addGame(game);
      ledger.games.set(keyOf(stored), stored);
      played.push(stored);
      show();
    });
  }
}
