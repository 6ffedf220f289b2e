/** The story of a race for cheese: facts that explain a result when no move was a mistake. */
import type { Replay, TakeOver } from "../core/replay.js";
import type { Spot } from "./full-screen.js";

export interface Story {
  /** Whole sentences, about "it". */
  readonly summary: readonly string[];
  /** The longest first. */
  readonly lostRaces: readonly LostRace[];
  /** Its lead over the best opponent, from each turn that may have changed it. Empty if it is alone. */
  readonly lead: readonly { readonly turn: number; readonly lead: number }[];
  /** The turn from which it was behind until the end, if there is one. */
  readonly behindFrom?: number;
  readonly turnUse: TurnUse;
}

export interface LostRace {
  readonly seat: number;
  /** Where the cheese lay. */
  readonly cell: number;
  /** The first turn from which it could no longer arrive first. */
  readonly turn: number;
  readonly turnsSpent: number;
  /** How many turns too late it would have arrived. */
  readonly behindBy: number;
  readonly reason: string;
  /** For a board: the way of each to the cheese, from that turn. */
  readonly cells: { readonly own: readonly Spot[]; readonly opponent: readonly Spot[] };
}

export const TURN_USES = ["cheese", "lostRaces", "mud", "waste", "other"] as const;

/** How many of a player's turns went to each use. */
export type TurnUse = Record<(typeof TURN_USES)[number], number>;

/** The take-over that ended the play of whoever had the seat on `turn`, if one did. */
export function nextTakeOver(replay: Replay, seat: number, turn: number): TakeOver | undefined {
  return replay.takeOvers?.find((takeOver) => takeOver.seat === seat && takeOver.turn > turn);
}

/** Who had the seat on `turn`. */
export function playerAt(replay: Replay, seat: number, turn: number): string {
  return nextTakeOver(replay, seat, turn)?.from ?? replay.players[seat];
}

export function describeTakeOvers(replay: Replay): string[] {
  return (replay.takeOvers ?? []).map(
    ({ turn, seat, from, afresh }) =>
      `On turn ${turn}, ${playerAt(replay, seat, turn)} took over from ${from}, ${afresh ? "with no memory of the earlier turns" : "after making the same moves"}.`,
  );
}
