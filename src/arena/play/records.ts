/** What is kept of a game of a batch. It is plain JSON, to cross from a worker process. */

import type { LossCause } from "../../catalogue/review.js";
import type { TurnUse } from "../../catalogue/story.js";
import type { Fault } from "../../core/faults.js";
import type { Result } from "../../core/game.js";
import type { LogLine } from "../../core/notes/notes.js";
import type { Replay } from "../../core/replay.js";
import type { GameResult } from "../fixtures/types.js";
import type { Appearance } from "./rounds.js";
import type { Table } from "./table.js";

export const POINTS: Readonly<Record<Result, number>> = { win: 1, draw: 0.5, loss: 0 };

/** One bot's part in one game. */
export interface SeatRecord {
  readonly seat: number;
  readonly result: Result;
  readonly score: number;
  readonly turns: number;
  /** Turns on which it stood still, late or in error. */
  readonly misses?: number;
  readonly fault?: Fault;
  /** The reason, if it forfeited. */
  readonly forfeit?: string;
  /** Present for a loss that was judged. */
  lossCause?: LossCause;
  /** The reason, if someone else in the game forfeited. */
  readonly opponentForfeit?: string;
  /** Absent if the game was not timed. */
  readonly thinking?: Thinking;
  /** Whether it printed anything; and what, if that was asked for. */
  printed?: boolean;
  log?: readonly LogLine[];
  replay?: Replay;
  /** By seat. Present for a game in the batch's sample. */
  turnUses?: readonly TurnUse[];
}

/** In seconds. */
export interface Thinking {
  readonly preprocessing: number;
  readonly answers: number;
  readonly total: number;
  readonly longest: number;
}

export interface RoundRecord {
  /** From 0. */
  readonly round: number;
  /** In the order of the bots. */
  readonly records: readonly SeatRecord[];
}

export function recordSeat({ played: { match, seats }, seat }: Appearance<Table>): SeatRecord {
  const { result, score } = match.outcome()[seat];
  const { misses, preprocessingDuration, turnDurations } = match.conduct[seat];
  return {
    seat,
    result,
    score,
    turns: match.state.turn,
    misses: misses.length || undefined,
    fault: seats[seat].firstFault ?? undefined,
    forfeit: match.forfeits.find((forfeit) => forfeit.seat === seat)?.reason,
    opponentForfeit: match.forfeits.find((forfeit) => forfeit.seat !== seat)?.reason,
    thinking:
      preprocessingDuration === null ? undefined : sumUp(preprocessingDuration, turnDurations),
  };
}

function sumUp(preprocessing: number, durations: readonly number[]): Thinking {
  let total = 0;
  let longest = 0;
  for (const seconds of durations) {
    total += seconds;
    longest = Math.max(longest, seconds);
  }
  return { preprocessing, answers: durations.length, total, longest };
}

/** One seat of a game, as `sim` would record it. */
export function seatRecordOf({ results, turns }: GameResult, seat: number): SeatRecord {
  const { result, score, misses, forfeit } = results[seat];
  return { seat, result, score, turns, misses, forfeit: forfeit?.reason };
}
