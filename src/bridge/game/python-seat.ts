import { missIfLate } from "../../arena/play/lateness.js";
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
  /** The answer that the match has yet to collect, and how many deadlines pass before it comes. */
  #pending?: { readonly phase: Phase; readonly action?: Action; lateBy: number };

  constructor(match: Match<PyRatTypes>, seat: number, deadlines: Deadlines | null) {
    this.#match = match;
    this.#seat = seat;
    this.#deadlines = deadlines;
  }

  get needsAction(): boolean {
    return this.#pending === undefined;
  }

  hear(phase: Phase, answer: Answer): void {
    const match = this.#match;
    const { cpuSeconds, wallSeconds = 0, action, drawings = [] } = answer;
    const conduct = match.conduct[this.#seat];
    for (const drawing of drawings) match.notes.draw(this.#seat, turnOf(phase, match), drawing);
    if (phase === "turn") {
      if (cpuSeconds !== undefined) conduct.turnDurations.push(cpuSeconds);
      this.#pending = { phase, action, lateBy: this.#wholeTurnsIn(wallSeconds) };
    } else if (phase === "preprocessing") {
      conduct.preprocessingDuration = cpuSeconds ?? null;
      const excess = wallSeconds - (this.#deadlines?.preprocessing || Infinity);
      if (excess > 0) this.#pending = { phase, lateBy: 1 + this.#wholeTurnsIn(excess) };
    }
  }

  prepare(): void {
    if (this.#pending) this.#collect("preprocessing");
  }

  act(): Action | undefined {
    const action = this.#pending?.action;
    if (!this.#collect("turn")) return undefined;
    const turn = turnOf("turn", this.#match);
    if (!action) this.#match.miss({ turn, seat: this.#seat, cause: "error" });
    return action;
  }

  /** Says whether the answer for `phase` has come. */
  #collect(phase: Phase): boolean {
    const come = this.#pending && this.#pending.lateBy-- === 0 ? this.#pending : undefined;
    if (come) this.#pending = undefined;
    return !missIfLate(this.#match, this.#seat, phase, come?.phase);
  }

  /** Scripts set a time to 0 to hurry a match, so that is no deadline. */
  #wholeTurnsIn(seconds: number): number {
    const allowed = this.#deadlines?.turn;
    return allowed ? Math.floor(seconds / allowed) : 0;
  }
}
