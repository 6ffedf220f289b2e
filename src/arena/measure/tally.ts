import type { Fault } from "../../core/faults.js";
import type { Result } from "../../core/game.js";
import type { SeatRecord } from "../play/records.js";
import { type Interval, RunningMean, wilsonInterval } from "./statistics.js";

export interface PlayerReport {
  readonly name: string;
  readonly wins: number;
  readonly draws: number;
  /** Forfeits included. */
  readonly losses: number;
  readonly forfeits: number;
  /** Turns on which it stood still, late or in error. */
  readonly misses: number;
  /** Wins over games: a draw is not a win. */
  readonly winRate: number;
  /** The win rate's 95% interval. */
  readonly interval: Interval;
  readonly meanScore: number;
  /** The length of this bot's games. */
  readonly turns: { readonly total: number; readonly mean: number; readonly sd: number };
  /** Its first error, and in which of its games, from 1. */
  readonly firstFault: (Fault & { readonly game: number }) | null;
  /** Present if opponents that the report does not list forfeited to it. */
  readonly rivalForfeits?: { readonly games: number; readonly firstReason: string };
}

/** One bot's results so far. It keeps sums, not games, so memory stays flat. */
export class Tally {
  readonly #name: string;
  readonly #results: Record<Result, number> = { win: 0, draw: 0, loss: 0 };
  readonly #scores = new RunningMean();
  readonly #turns = new RunningMean();
  #forfeits = 0;
  #misses = 0;
  #firstFault: PlayerReport["firstFault"] = null;
  #opponentForfeits: PlayerReport["rivalForfeits"];
  readonly #opponentsUnlisted: boolean;

  constructor(name: string, opponentsUnlisted = false) {
    this.#opponentsUnlisted = opponentsUnlisted;
    this.#name = name;
  }

  add(round: number, record: SeatRecord): void {
    const { result, score, turns, misses, fault, forfeit, opponentForfeit } = record;
    this.#results[result]++;
    this.#scores.add(score);
    this.#turns.add(turns);
    this.#misses += misses ?? 0;
    if (forfeit) this.#forfeits++;
    if (fault) this.#firstFault ??= { game: round + 1, ...fault };
    if (opponentForfeit && this.#opponentsUnlisted) {
      const { games = 0, firstReason = opponentForfeit } = this.#opponentForfeits ?? {};
      this.#opponentForfeits = { games: games + 1, firstReason };
    }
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
      misses: this.#misses,
      winRate: count === 0 ? 0 : win / count,
      interval: wilsonInterval(win, count),
      meanScore: this.#scores.mean,
      turns: { total, mean, sd },
      firstFault: this.#firstFault,
      ...(this.#opponentForfeits && { rivalForfeits: this.#opponentForfeits }),
    };
  }
}
