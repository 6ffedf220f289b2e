/**
 * Works out, from the results alone, which games count and which come next. No progress is stored,
 * so none can fall out of step with the results: resuming is the same as going on.
 */
import type { Fixture } from "../../arena/fixtures/types.js";
import { compareText } from "../../core/values/text.js";
import { keyOf, type Ledger, type StoredGame } from "../types.js";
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

export function enteredNames({ entries }: Ledger): string[] {
  return entries
    .filter(({ status }) => status === "entered")
    .map(({ name }) => name)
    .sort(compareText);
}

export function fixtureListOf(ledger: Ledger): FixtureList {
  if (ledger.settings.format === "pools") return poolsFixtureList(ledger);
  const played: StoredGame[] = [];
  const pending: Fixture[] = [];
  for (const fixture of leagueFixtures(ledger)) {
    const game = ledger.games.get(keyOf(fixture));
    if (game) played.push(game);
    else pending.push(fixture);
  }
  return { played, pending, remaining: pending.length, pools: [], knockout: [] };
}

/** Board by board, so that the standings are fair to all before the end too. */
function leagueFixtures(ledger: Ledger): Fixture[] {
  const { settings } = ledger;
  const names = enteredNames(ledger);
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

function poolsFixtureList(ledger: Ledger): FixtureList {
  const pools = followPools(ledger);
  const poolSeries = pools.flatMap(({ series }) => series);
  const poolsOver = poolSeries.every(({ pending }) => pending.length === 0);
  const qualified = pools.map(({ table }) => (poolsOver ? table[0].name : null));
  const knockout = followKnockout(ledger, qualified);
  const ties = knockout.flatMap(({ ties }) => ties);
  const series = [...poolSeries, ...ties.flatMap(({ series }) => series ?? [])];
  const pending = series.flatMap(({ pending }) => pending);
  const unknown = ties.filter(({ bots, series }) => bots.length === 2 && !series).length;
  return {
    played: series.flatMap(({ games }) => games),
    pending,
    remaining: pending.length + unknown * Math.min(WINS_NEEDED, ledger.settings.games),
    pools,
    knockout,
  };
}
