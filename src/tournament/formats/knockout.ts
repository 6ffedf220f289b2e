/** The knockout between the winners of the pools. */
import type { Tournament } from "../types.js";
import { followSeries, placeBots, type Series } from "./series.js";

const LAST_ROUNDS = ["Final", "Semi-finals", "Quarter-finals"];

/** A place in the bracket. A bot is null while it is not known who will play there. */
export interface Tie {
  /** Two, or one that has a bye. */
  readonly bots: readonly (string | null)[];
  readonly series: Series | null;
  readonly winner: string | null;
}

export interface Round {
  readonly name: string;
  readonly ties: readonly Tie[];
}

export function followKnockout(
  tournament: Tournament,
  qualified: readonly (string | null)[],
): Round[] {
  const rounds: Round[] = [];
  let places = bracketOrder(qualified.length).map((place) => qualified.at(place));
  while (places.length > 1) {
    const ties: Tie[] = [];
    for (let first = 0; first < places.length; first += 2) {
      const bots = places.slice(first, first + 2).filter((bot) => bot !== undefined);
      ties.push(followTie(tournament, bots, rounds.length + 1));
    }
    rounds.push({ name: LAST_ROUNDS[Math.log2(ties.length)] ?? `Round of ${places.length}`, ties });
    places = ties.map(({ winner }) => winner);
  }
  return rounds;
}

/** The first meets the last, and so on, so that the empty places are byes for the first pools. */
function bracketOrder(count: number): number[] {
  let order = [0];
  while (order.length < count) {
    const last = order.length * 2 - 1;
    order = order.flatMap((place) => [place, last - place]);
  }
  return order;
}

function followTie(tournament: Tournament, bots: readonly (string | null)[], round: number): Tie {
  const [first, second] = bots;
  if (bots.length === 1) return { bots, series: null, winner: first };
  if (first === null || second === null) return { bots, series: null, winner: null };
  const series = followSeries(tournament, [first, second], round);
  const [leader] = placeBots(tournament.settings, series.bots, [series]);
  return { bots, series, winner: series.pending.length === 0 ? leader.name : null };
}
