/**
 * Works out, from the results alone, which games count and which come next. No progress is stored,
 * so none can fall out of step with the results: resuming is the same as going on.
 */
import { MOST_GAME_TIMES } from "../../arena/fixtures/limits.js";
import type { Fixture, GameResult, SeatResult } from "../../arena/fixtures/types.js";
import { compareText } from "../../core/values/text.js";
import { fixtureKey, type StoredGame } from "../../store/games.js";
import type { Tournament } from "../types.js";
import { followKnockout, type Round } from "./knockout.js";
import { allPairs, fixturesOf } from "./pairs.js";
import { followPools, type Pool } from "./pools.js";
import { WINS_NEEDED } from "./series.js";

/** A bot that has forfeited every solo game gets so many, and then twice as many at a time. */
const FIRST_SOLO_GAMES = 4;

export interface FixtureList {
  /** The games that count. */
  readonly played: readonly StoredGame[];
  /** Solo games that count as forfeits without being played, since their bot is too slow. */
  readonly conceded?: readonly GameResult[];
  /** The games that can be played now. None, once the tournament is over. */
  readonly pending: readonly Fixture[];
  /** How many games are left at least: a series may run long. */
  readonly remaining: number;
  readonly pools: readonly Pool[];
  readonly knockout: readonly Round[];
}

export function enteredNames({ bots }: Tournament): string[] {
  return bots
    .filter(({ status }) => status === "entered")
    .map(({ name }) => name)
    .sort(compareText);
}

export function fixtureListOf(tournament: Tournament): FixtureList {
  if (tournament.settings.format === "pools") return poolsFixtureList(tournament);
  const played: StoredGame[] = [];
  const pending: Fixture[] = [];
  for (const fixture of leagueFixtures(tournament)) {
    const game = tournament.games.get(fixtureKey(fixture));
    if (game) played.push(game);
    else pending.push(fixture);
  }
  const list = { played, pending, remaining: pending.length, pools: [], knockout: [] };
  return tournament.settings.format === "solo" ? holdBackSlowBots(list, tournament) : list;
}

function holdBackSlowBots(list: FixtureList, tournament: Tournament): FixtureList {
  const stops = new Map(enteredNames(tournament).map((name) => [name, stopOf(tournament, name)]));
  const pending: Fixture[] = [];
  const conceded: GameResult[] = [];
  for (const fixture of list.pending) {
    const stop = stops.get(fixture.seats[0]);
    if (!stop || fixture.board < stop.boards) pending.push(fixture);
    else if (stop.result) conceded.push({ ...fixture, turns: 0, results: [stop.result] });
  }
  return { ...list, pending, conceded, remaining: list.remaining - conceded.length };
}

/**
 * How many boards a bot may play for now, and the `result` of the rest if that is for good. It depends
 * on the first boards alone, and not on how many are played at once.
 */
function stopOf(
  { settings, games }: Tournament,
  name: string,
): { boards: number; result?: SeatResult } | undefined {
  for (let boards = FIRST_SOLO_GAMES; boards < settings.games; boards *= 2) {
    const results = soloFixtures(name, boards).flatMap(
      (fixture) => games.get(fixtureKey(fixture))?.results ?? [],
    );
    if (results.some(({ forfeit }) => !forfeit)) return undefined;
    if (results.length < boards) return { boards };
    const seconds = results.reduce((sum, result) => sum + result.seconds, 0);
    if (seconds * 1000 < MOST_GAME_TIMES * (settings.gameMs ?? Infinity)) continue;
    return { boards, result: { ...results[0], score: 0, seconds: 0 } };
  }
  return undefined;
}

/** Board by board, so that the standings are fair to all before the end too. */
function leagueFixtures(tournament: Tournament): Fixture[] {
  const { settings } = tournament;
  const names = enteredNames(tournament);
  const fixtures =
    settings.format === "solo"
      ? names.flatMap((name) => soloFixtures(name, settings.games))
      : allPairs(names).flatMap((pair) => fixturesOf(settings, pair));
  return fixtures.sort((a, b) => a.board - b.board);
}

function soloFixtures(name: string, boards: number): Fixture[] {
  const seats = [name];
  return Array.from({ length: boards }, (_, board) => ({ board, seats }));
}

function poolsFixtureList(tournament: Tournament): FixtureList {
  const pools = followPools(tournament);
  const poolSeries = pools.flatMap(({ series }) => series);
  const poolsOver = poolSeries.every(({ pending }) => pending.length === 0);
  const qualified = pools.map(({ table }) => (poolsOver ? table[0].name : null));
  const knockout = followKnockout(tournament, qualified);
  const ties = knockout.flatMap(({ ties }) => ties);
  const series = [...poolSeries, ...ties.flatMap(({ series }) => series ?? [])];
  const pending = series.flatMap(({ pending }) => pending);
  const unknown = ties.filter(({ bots, series }) => bots.length === 2 && !series).length;
  return {
    played: series.flatMap(({ games }) => games),
    pending,
    remaining: pending.length + unknown * Math.min(WINS_NEEDED, tournament.settings.games),
    pools,
    knockout,
  };
}
