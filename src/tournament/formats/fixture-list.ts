/**
 * Works out, from the results alone, which games count and which come next. No progress is stored,
 * so none can fall out of step with the results: resuming is the same as going on.
 */
import type { Fixture } from "../../arena/fixtures/types.js";
import { compareText } from "../../core/values/text.js";
import { fixtureKey, type StoredGame } from "../../store/games.js";
import type { Tournament } from "../types.js";
import { followKnockout, type Round } from "./knockout.js";
import { allPairs, fixturesOf } from "./pairs.js";
import { followPools, type Pool } from "./pools.js";
import { WINS_NEEDED } from "./series.js";

export interface FixtureList {
  /** The games that count. */
  readonly played: readonly StoredGame[];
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
  return { played, pending, remaining: pending.length, pools: [], knockout: [] };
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
