/** Ranks the bots by the games that count. */

import type { GameResult } from "../arena/fixtures/types.js";
import { type Encounter, fitRatings, type Rating } from "../arena/measure/ratings.js";
import { type PlayerReport, Tally } from "../arena/measure/tally.js";
import { POINTS, seatRecordOf } from "../arena/play/records.js";
import type { FixtureList } from "./formats/fixture-list.js";
import type { Round } from "./formats/knockout.js";

export interface Standing extends Rating {
  /** From 1. Bots that nothing separates share a rank. */
  readonly rank: number;
  readonly name: string;
  readonly games: number;
  readonly wins: number;
  readonly draws: number;
  /** Forfeits included. */
  readonly losses: number;
  readonly forfeits: number;
  /** The turns on which it gave no action. */
  readonly misses: number;
  readonly meanScore: number;
  /** The length of its games. */
  readonly meanTurns: number;
}

type Unranked = Omit<Standing, "rank">;

/** Best first: by the knockout round reached, then by rating, then by mean score. */
export function rankBots(
  names: readonly string[],
  { played, conceded = [], knockout }: Pick<FixtureList, "played" | "conceded" | "knockout">,
): Standing[] {
  const counted = [...played, ...conceded];
  const ratings = fitRatings(names.length, encountersOf(names, counted));
  const games = gamesByBot(counted);
  const reached = new Map(names.map((name) => [name, roundsReached(knockout, name)]));
  const compare = (a: Unranked, b: Unranked): number =>
    (reached.get(b.name) ?? 0) - (reached.get(a.name) ?? 0) ||
    b.rating - a.rating ||
    b.meanScore - a.meanScore;
  const rows = names
    .map((name, bot) => ({ name, ...ratings[bot], ...figuresOf(name, games.get(name) ?? []) }))
    .sort(compare);
  return rows.map((row) => ({
    rank: rows.findIndex((other) => compare(other, row) === 0) + 1,
    ...row,
  }));
}

export function gamesByBot<G extends GameResult>(games: readonly G[]): Map<string, G[]> {
  const byBot = new Map<string, G[]>();
  for (const game of games) {
    for (const name of game.seats) {
      if (!byBot.get(name)?.push(game)) byBot.set(name, [game]);
    }
  }
  return byBot;
}

export function tallyGames(name: string, games: readonly GameResult[]): PlayerReport {
  const tally = new Tally(name);
  for (const [round, game] of games.entries()) {
    tally.add(round, seatRecordOf(game, game.seats.indexOf(name)));
  }
  return tally.report();
}

function figuresOf(
  name: string,
  games: readonly GameResult[],
): Omit<Unranked, "name" | keyof Rating> {
  const { wins, draws, losses, forfeits, misses, meanScore, turns } = tallyGames(name, games);
  return {
    ...{ games: games.length, wins, draws, losses, forfeits, misses },
    // A sum of fractions depends on their order in its last digits.
    meanScore: Number(meanScore.toFixed(6)),
    meanTurns: Number(turns.mean.toFixed(6)),
  };
}

function encountersOf(names: readonly string[], games: readonly GameResult[]): Encounter[] {
  const numbers = new Map(names.map((name, bot) => [name, bot]));
  const encounters = new Map<string, Encounter>();
  for (const game of games) {
    const [bot = 0, opponent] = game.seats.map((name) => numbers.get(name));
    const key = `${bot} ${opponent}`;
    const { games = 0, points = 0 } = encounters.get(key) ?? {};
    encounters.set(key, {
      bot,
      opponent,
      games: games + 1,
      points: points + firstSeatPoints(game),
    });
  }
  return [...encounters.values()];
}

/** When both bots forfeit, both lose, and neither has shown itself the better. */
function firstSeatPoints({ results: [first, second] }: GameResult): number {
  if (first.result === second?.result) return 0.5;
  return POINTS[first.result];
}

/** The champion has gone one round further than the final. */
function roundsReached(knockout: readonly Round[], name: string): number {
  const rounds = knockout.filter(({ ties }) => ties.some(({ bots }) => bots.includes(name)));
  return rounds.length + Number(knockout.at(-1)?.ties[0].winner === name);
}
