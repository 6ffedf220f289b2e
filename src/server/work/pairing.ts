/** Picks the ladder's next games: those whose results would tell it most. */
import type { Fixture } from "../../arena/fixtures/types.js";
import type { Rating } from "../../arena/measure/ratings.js";
import type { Standing } from "../../tournament/standings.js";

/** A version with fewer games is new. */
export const PLACEMENT_GAMES = 8;
/** A rating is settled after so many games, or once it is known to within so many points. */
export const ENOUGH_GAMES = 50;
const NARROW_MARGIN = 100;
/** The ratings are fitted after each round, so a large class needs long rounds. */
const BOTS_PER_GAME_IN_ROUND = 20;

export interface Candidate extends Rating {
  /** By opponent's number, how often they have met. */
  readonly met: ReadonlyMap<number, number>;
  readonly games: number;
}

export function candidatesOf(
  standings: readonly Standing[],
  games: readonly Fixture[],
): Candidate[] {
  const numbers = new Map(standings.map(({ name }, number) => [name, number]));
  const bots = standings.map((standing) => ({ ...standing, met: new Map<number, number>() }));
  for (const { seats } of games) {
    const [first, second = first] = seats.map((name) => numbers.get(name) as number);
    const meetings = (bots[first].met.get(second) ?? 0) + 1;
    bots[first].met.set(second, meetings);
    bots[second].met.set(first, meetings);
  }
  return bots;
}

function isSettled({ games, interval: [low, high] }: Omit<Candidate, "met">): boolean {
  return games >= ENOUGH_GAMES || (games >= PLACEMENT_GAMES && high - low <= 2 * NARROW_MARGIN);
}

/** The next round, as lists of the bots' numbers. It is empty when all are settled. */
export function chooseRound(
  bots: readonly Candidate[],
  { isSolo = false, onlyNew = false, fewest = 1 } = {},
): number[][] {
  const numbers = bots.map((_, bot) => bot).sort((a, b) => bots[a].games - bots[b].games);
  const newcomers = numbers.filter((bot) => bots[bot].games < PLACEMENT_GAMES);
  const wanting =
    newcomers.length > 0 || onlyNew ? newcomers : numbers.filter((bot) => !isSettled(bots[bot]));
  if (wanting.length === 0 || (!isSolo && bots.length < 2)) return [];

  const length = Math.max(fewest, bots.length / BOTS_PER_GAME_IN_ROUND);
  const round: number[][] = [];
  for (let pass = 0; pass < PLACEMENT_GAMES && round.length < length; pass++) {
    const busy = new Set<number>();
    for (const bot of wanting) {
      if (busy.has(bot)) continue;
      const game = isSolo ? [bot] : [bot, bestOpponent(bots, bot, busy, round)];
      for (const seated of game) busy.add(seated);
      round.push(game);
    }
  }
  return round;
}

/** A game tells most if it is even, if the opponent's rating is unsure too, and if it is no rematch. */
function bestOpponent(
  bots: readonly Candidate[],
  bot: number,
  busy: ReadonlySet<number>,
  round: readonly number[][],
): number {
  const own = bots[bot];
  const planned = round.filter((game) => game.includes(bot)).flat();
  const worth = bots.map((other, number) => {
    if (number === bot) return -1;
    const chance = 1 / (1 + 10 ** ((other.rating - own.rating) / 400));
    const meetings = (own.met.get(number) ?? 0) + planned.filter((it) => it === number).length;
    const need = busy.has(number) ? 0.1 : isSettled(other) ? 0.3 : 1;
    return (chance * (1 - chance) * need) / (1 + meetings);
  });
  return worth.indexOf(Math.max(...worth));
}
