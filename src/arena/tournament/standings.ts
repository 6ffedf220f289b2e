/** Ranks the bots by the games that count. */
import type { Result } from "../../core/game.js";
import { type Encounter, fitRatings, type Rating } from "../measure/ratings.js";
import type { Round } from "./formats/knockout.js";
import type { Schedule } from "./formats/schedule.js";
import type { GameResult } from "./types.js";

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
}

type Unranked = Omit<Standing, "rank">;

export type Counts = Record<Result, number>;

/** Best first: by the knockout round reached, then by rating, then by mean score. */
export function rankBots(
  names: readonly string[],
  { played, knockout }: Pick<Schedule, "played" | "knockout">,
): Standing[] {
  const ratings = fitRatings(names.length, encountersOf(names, played));
  const games = gamesByBot(played);
  const reached = new Map(names.map((name) => [name, roundsReached(knockout, name)]));
  const compare = (a: Unranked, b: Unranked): number =>
    (reached.get(b.name) ?? 0) - (reached.get(a.name) ?? 0) ||
    b.rating - a.rating ||
    b.meanScore - a.meanScore;
  const rows = names
    .map((name, bot) => ({ name, ...ratings[bot], ...recordOf(name, games.get(name) ?? []) }))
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

export function countResults(name: string, games: readonly GameResult[]): Counts {
  const counts = { win: 0, draw: 0, loss: 0 };
  for (const { seats, results } of games) counts[results[seats.indexOf(name)].result]++;
  return counts;
}

function recordOf(
  name: string,
  games: readonly GameResult[],
): Omit<Unranked, "name" | keyof Rating> {
  const own = games.map(({ seats, results }) => results[seats.indexOf(name)]);
  const { win, draw, loss } = countResults(name, games);
  const meanScore = own.reduce((sum, { score }) => sum + score, 0) / Math.max(1, own.length);
  return {
    games: own.length,
    wins: win,
    draws: draw,
    losses: loss,
    forfeits: own.filter(({ forfeit }) => forfeit).length,
    misses: own.reduce((sum, { misses }) => sum + misses, 0),
    // A sum of fractions depends on their order in its last digits.
    meanScore: Number(meanScore.toFixed(6)),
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
  return { win: 1, draw: 0.5, loss: 0 }[first.result];
}

/** The champion has gone one round further than the final. */
function roundsReached(knockout: readonly Round[], name: string): number {
  const rounds = knockout.filter(({ ties }) => ties.some(({ bots }) => bots.includes(name)));
  return rounds.length + Number(knockout.at(-1)?.ties[0].winner === name);
}
