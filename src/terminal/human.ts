/** What a human's game has, in line mode and on the whole screen alike. */

import { secondsNow } from "../arena/play/clock.js";
import type { Audience, Table } from "../arena/play/table.js";
import type { TextView } from "../catalogue/entry.js";
import type { Match } from "../core/match.js";
import type { ManualSeat } from "../core/seat.js";

export const HUMAN_SEAT = 0;

/** Plays the human's move, and then any turns on which the human is not asked. */
export function playHumanMove(table: Table, action: unknown, audience: Audience): Promise<void> {
  (table.seats[HUMAN_SEAT] as ManualSeat).give(action);
  return table.play(audience);
}

/** Runs from when the game says so until the game is over. */
export class GameClock {
  readonly #match: Match;
  readonly #view: TextView;
  #start?: number;
  #stop?: number;

  constructor(match: Match, view: TextView) {
    this.#match = match;
    this.#view = view;
    this.update();
  }

  get seconds(): number {
    return this.#start === undefined ? 0 : (this.#stop ?? secondsNow()) - this.#start;
  }

  /** Call it after each move. */
  update(): void {
    const now = secondsNow();
    if (this.#view.clockRuns?.(this.#match.state) ?? true) this.#start ??= now;
    if (this.#match.over) this.#stop ??= now;
  }
}
