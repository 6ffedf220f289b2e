import type { Participant } from "../../arena/play/deal.js";
import type { Match } from "../../core/match.js";
import type { Seat } from "../../core/seat.js";

/**
 * The seat of a built-in opponent, which can choose its move while the learner chooses its own.
 * Moves are simultaneous, so it chooses the same one.
 */
export class EarlySeat implements Seat {
  readonly #match: Match;
  readonly #number: number;
  readonly #seat: Seat;
  #chosen: unknown;

  constructor(match: Match, number: number, seat: Seat) {
    this.#match = match;
    this.#number = number;
    this.#seat = seat;
  }

  chooseEarly(): void {
    if (this.#match.isToMove(this.#number)) this.#chosen ??= this.#seat.act();
  }

  act(): unknown {
    const action = this.#chosen ?? this.#seat.act();
    this.#chosen = undefined;
    return action;
  }

  prepare(): void {
    this.#seat.prepare?.();
  }

  finish(): void {
    this.#seat.finish?.();
  }
}

export function choosingEarly(bot: Participant): Participant {
  return {
    ...bot,
    sit: (match, seat, deal) => new EarlySeat(match, seat, bot.sit(match, seat, deal)),
  };
}
