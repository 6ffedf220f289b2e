import type { Fault } from "../core/bot-seat.js";
import type { Result } from "../core/game.js";
import type { Table } from "./deal.js";
import { type Interval, RunningMean, wilsonInterval } from "./statistics.js";

export interface PlayerReport {
  readonly name: string;
  readonly wins: number;
  readonly draws: number;
  /** Forfeits included. */
  readonly losses: number;
  readonly forfeits: number;
  /** Wins over games: a draw is not a win. */
  readonly winRate: number;
  /** The win rate's 95% interval. */
  readonly interval: Interval;
  readonly meanScore: number;
  /** The length of this bot's games. */
  readonly turns: { readonly total: number; readonly mean: number; readonly sd: number };
  /** Its first error, and in which of its games, from 1. */
  readonly firstFault: (Fault & { readonly game: number }) | null;
}

/** One bot's results so far. It keeps sums, not games, so memory stays flat. */
export class Tally {
  readonly #name: string;
  readonly #results: Record<Result, number> = { win: 0, draw: 0, loss: 0 };
  readonly #scores = new RunningMean();
  readonly #turns = new RunningMean();
  #forfeits = 0;
  #firstFault: PlayerReport["firstFault"] = null;

  constructor(name: string) {
    this.#name = name;
  }

  /** Counts a finished match in which this bot had a seat. */
  add({ match, bots }: Table): void {
    const seat = match.names.indexOf(this.#name);
    const { result, score } = match.outcome()[seat];
    this.#results[result]++;
    this.#scores.add(score);
    this.#turns.add(match.state.turn);
    if (match.hasForfeited(seat)) this.#forfeits++;
    const fault = bots[seat]?.firstFault;
    if (fault) this.#firstFault ??= { game: this.#turns.count, ...fault };
  }

  report(): PlayerReport {
    const { win, draw, loss } = this.#results;
    const { count, total, mean, sd } = this.#turns;
    return {
      name: this.#name,
      wins: win,
      draws: draw,
      losses: loss,
      forfeits: this.#forfeits,
      winRate: count === 0 ? 0 : win / count,
      interval: wilsonInterval(win, count),
      meanScore: this.#scores.mean,
      turns: { total, mean, sd },
      firstFault: this.#firstFault,
    };
  }
}
