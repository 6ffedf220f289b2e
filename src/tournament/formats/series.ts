/** A series: two bots play until one has won twice, or until the games run out. */
import type { Fixture, SeatResult } from "../../arena/fixtures/types.js";
import { fixtureKey, type StoredGame } from "../../store/games.js";
import type { Settings, Tournament } from "../types.js";
import { drawLots, fixturesOf, type Pair } from "./pairs.js";

export const WINS_NEEDED = 2;
export const MAX_SERIES_GAMES = 100;

export interface Series {
  readonly bots: Pair;
  /** In the order of `bots`. */
  readonly wins: readonly number[];
  readonly games: readonly StoredGame[];
  /** The games that it needs whatever their results. None, once it is over. */
  readonly pending: readonly Fixture[];
}

/** A line in the table of a pool. */
export interface Placing {
  readonly name: string;
  /** 1 for each series won, and a half for each one tied. */
  readonly points: number;
  /** Between equal points they come first, or a bot could gain by cutting a game short. */
  readonly forfeits: number;
  /** Its scores less its opponents'. A bot that forfeits has no lead in that game. */
  readonly scoreLead: number;
  readonly seconds: number;
}

/** Round 0 is the pools. Each round has boards of its own. */
export function followSeries({ settings, games }: Tournament, bots: Pair, round: number): Series {
  const wins = [0, 0];
  const played: StoredGame[] = [];
  const pending: Fixture[] = [];
  for (const fixture of fixturesOf(settings, bots, round * MAX_SERIES_GAMES)) {
    if (Math.max(...wins) + pending.length >= WINS_NEEDED) break;
    const game = games.get(fixtureKey(fixture));
    if (!game) {
      pending.push(fixture);
      continue;
    }
    played.push(game);
    for (const side of [0, 1]) if (resultOf(game, bots[side]).result === "win") wins[side]++;
  }
  return { bots, wins, games: played, pending };
}

export function resultOf(game: StoredGame, name: string): SeatResult {
  return game.results[game.seats.indexOf(name)];
}

/** Best first: by points, then by fewer forfeits, then by the tie-break, then by lot. */
export function placeBots(
  settings: Settings,
  names: readonly string[],
  series: readonly Series[],
): Placing[] {
  const tieBreak = (a: Placing, b: Placing): number =>
    settings.tieBreak === "time" ? a.seconds - b.seconds : b.scoreLead - a.scoreLead;
  return drawLots(settings, "ties", names)
    .map((name) => placingOf(settings, name, series))
    .sort((a, b) => b.points - a.points || a.forfeits - b.forfeits || tieBreak(a, b));
}

function placingOf(settings: Settings, name: string, series: readonly Series[]): Placing {
  const placing = { name, points: 0, forfeits: 0, scoreLead: 0, seconds: 0 };
  for (const { bots, wins, games, pending } of series) {
    const side = bots.indexOf(name);
    if (side < 0) continue;
    if (pending.length === 0) placing.points += (Math.sign(wins[side] - wins[1 - side]) + 1) / 2;
    for (const game of games) {
      const [own, opponent] = [name, bots[1 - side]].map((bot) => resultOf(game, bot));
      const lead = own.score - opponent.score;
      const leader = lead > 0 ? own : opponent;
      if (!(settings.forfeitsLoseTies && leader.forfeit)) placing.scoreLead += lead;
      if (settings.forfeitsLoseTies && own.forfeit) placing.forfeits++;
      placing.seconds += own.seconds;
    }
  }
  return placing;
}
