/** A tournament's results as plain data: what `--json` prints, and what every other form shows. */
import type { Seed } from "../core/randomness/random.js";
import { compareText, counted } from "../core/values/text.js";
import { findEntry } from "../games/index.js";
import { enteredNames, type FixtureList, fixtureListOf } from "./formats/fixture-list.js";
import { rankBots, type Standing } from "./standings.js";
import type { Settings, Tournament } from "./types.js";

export interface Report {
  readonly game: string;
  readonly format: Settings["format"];
  readonly seed: Seed;
  /** The games that count. */
  readonly games: number;
  /** At least so many are still to be played. */
  readonly remaining: number;
  readonly standings: readonly Standing[];
  readonly rejected: readonly { readonly name: string; readonly problem: string }[];
  readonly withdrawn: readonly string[];
  readonly pools: readonly {
    readonly name: string;
    readonly table: readonly { readonly name: string; readonly points: number }[];
  }[];
  readonly knockout: readonly { readonly name: string; readonly ties: readonly TieReport[] }[];
}

export interface TieReport {
  readonly bots: readonly (string | null)[];
  /** In the order of `bots`; null for a bye, or before the bots are known. */
  readonly wins: readonly number[] | null;
  readonly winner: string | null;
}

export function reportOf(
  tournament: Tournament,
  fixtures: FixtureList = fixtureListOf(tournament),
): Report {
  const { game, format, seed } = tournament.settings;
  const bots = tournament.bots.toSorted((a, b) => compareText(a.name, b.name));
  return {
    game,
    format,
    seed,
    games: fixtures.played.length,
    remaining: fixtures.remaining,
    standings: rankBots(enteredNames(tournament), fixtures),
    rejected: bots.flatMap(({ name, problem }) => (problem === null ? [] : { name, problem })),
    withdrawn: bots.filter(({ status }) => status === "withdrawn").map(({ name }) => name),
    pools: fixtures.pools.map(({ name, table }) => ({
      name,
      table: table.map(({ name, points }) => ({ name, points })),
    })),
    knockout: fixtures.knockout.map(({ name, ties }) => ({
      name,
      ties: ties.map(({ bots, series, winner }) => ({ bots, wins: series?.wins ?? null, winner })),
    })),
  };
}

export function titleOf({ game }: Report): string {
  return `${findEntry(game).title} tournament`;
}

/** "Round robin, 30 bots, 1740 games". */
export function summaryOf({ format, standings, games, remaining }: Report): string {
  const kind = { "round-robin": "Round robin", pools: "Pools and knockout", solo: "Solo" }[format];
  const toGo = remaining > 0 ? `, unfinished (${remaining} to go)` : "";
  return `${kind}, ${counted(standings.length, "bot")}, ${counted(games, "game")}${toGo}`;
}

export function legendOf({ format }: Report): string {
  const average = format === "solo" ? "wins half its boards" : "is the class's mean";
  return `Ratings are Bradley-Terry, on the Elo scale; 1500 ${average}.`;
}
