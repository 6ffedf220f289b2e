import { type Phase, turnOf } from "../../core/faults.js";
import type { GameTypes } from "../../core/game.js";
import type { Match } from "../../core/match.js";

/**
 * PyRat's rule for a late bot, when the time for `phase` is up. `answered` is the phase whose answer
 * has just come, if any. A late action is played on the turn in which it comes. The turn in which
 * late preprocessing ends is missed, since the bot was not asked to play it.
 */
export function missIfLate<T extends GameTypes>(
  match: Match<T>,
  seat: number,
  phase: Phase,
  answered?: Phase,
): boolean {
  if (answered !== phase) match.miss({ turn: turnOf(phase, match), seat, cause: "late" });
  return answered !== phase;
}
