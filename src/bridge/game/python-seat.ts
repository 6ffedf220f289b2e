import { type Phase, turnOf } from "../../core/faults.js";
import type { Match } from "../../core/match.js";
import type { Seat } from "../../core/seat.js";
import type { Action } from "../../games/pyrat/rules/actions.js";
import type { PyRatTypes } from "../../games/pyrat/rules/state.js";
import type { Answer, Deadlines } from "./messages.js";

/**
 * A player that lives in the Python program. It is never interrupted, and no clock runs here: from
 * the time that it took, its seat works out which turns a match would have played without it.
 */
export class PythonSeat implements Seat<PyRatTypes> {
  readonly #match: Match<PyRatTypes>;
  readonly #seat: number;
  readonly #deadlines: Deadlines | null;
  #answer?: Answer;
  #turnsToMiss = 0;

  constructor(match: Match<PyRatTypes>, seat: number, deadlines: Deadlines | null) {
    this.#match = match;
    this.#seat = seat;
    this.#deadlines = deadlines;
  }

  get needsAction(): boolean {
    return this.#answer === undefined && this.#turnsToMiss === 0;
  }

  hear(phase: Phase, answer: Answer): void {
    const match = this.#match;
    const { cpuSeconds, wallSeconds = 0, drawings = [] } = answer;
    const conduct = match.conduct[this.#seat];
    for (const drawing of drawings) match.notes.draw(this.#seat, turnOf(phase, match), drawing);
    if (phase === "turn") {
      if (cpuSeconds !== undefined) conduct.turnDurations.push(cpuSeconds);
      this.#answer = answer;
      this.#turnsToMiss = this.#wholeTurnsIn(wallSeconds);
    } else if (phase === "preprocessing") {
      conduct.preprocessingDuration = cpuSeconds ?? null;
      this.#chargePreprocessing(wallSeconds);
    }
  }

  /** As in PyRat, a late action is played on the turn in which it comes. */
  act(): Action | undefined {
    const turn = turnOf("turn", this.#match);
    if (this.#turnsToMiss > 0) {
      this.#turnsToMiss--;
      this.#match.miss({ turn, seat: this.#seat, cause: "late" });
      return undefined;
    }
    const action = this.#answer?.action;
    this.#answer = undefined;
    if (!action) this.#match.miss({ turn, seat: this.#seat, cause: "error" });
    return action;
  }

  /** The turn in which late preprocessing ends is lost too: the player was not asked to play it. */
  #chargePreprocessing(seconds: number): void {
    const allowed = this.#deadlines?.preprocessing;
    if (!allowed || seconds <= allowed) return;
    this.#match.miss({ turn: 0, seat: this.#seat, cause: "late" });
    this.#turnsToMiss = 1 + this.#wholeTurnsIn(seconds - allowed);
  }

  /** Scripts set a time to 0 to hurry a match, so that is no deadline. */
  #wholeTurnsIn(seconds: number): number {
    const allowed = this.#deadlines?.turn;
    return allowed ? Math.floor(seconds / allowed) : 0;
  }
}
