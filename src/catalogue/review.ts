/** Looking back at a game: which moves were mistakes, and what would have been better. */
import type { Game, GameTypes } from "../core/game.js";
import { Playback } from "../core/playback.js";
import type { Replay } from "../core/replay.js";
import type { Spot } from "./full-screen.js";
import type { Story, TurnUse } from "./story.js";

export interface Reviewer<T extends GameTypes = GameTypes> {
  /** Judges by what each player could see. Throws an InputError if it cannot judge the game. */
  review(replay: Replay<T>): Review<T>;
  /** A mistake's cost with its unit, such as "3 turns wasted". */
  describeCost(cost: number): string;
  describeAction(action: T["action"]): string;
  /** The cell at a spot of the board, as the game's bots spell it. */
  cellAt(board: T["board"], spot: Spot): unknown;
  /**
   * Present if the last move alone tells bad play from bad luck, quickly enough for a batch.
   * It is given the final state of a lost game, and gives nothing if that is too hard to judge.
   */
  judgeLoss?(state: T["state"]): LossCause | undefined;
  /** Present if its reviews have stories: their `turnUse` alone, by seat, for a batch. */
  countTurns?(replay: Replay<T>): TurnUse[];
}

/** Worst first: no risk was needed; some was, but more was taken; or the least was taken. */
export const LOSS_CAUSES = ["avoidable", "risky", "unlucky"] as const;
export type LossCause = (typeof LOSS_CAUSES)[number];

export interface Review<T extends GameTypes = GameTypes> {
  /** Worst first. */
  readonly mistakes: readonly Mistake<T>[];
  /** What else explains the result, and what was not judged. */
  readonly notes: readonly string[];
  /** By seat. Present in a game of races. */
  readonly stories?: readonly Story[];
}

export interface Mistake<T extends GameTypes = GameTypes> {
  /** The turn on which it began, from 1. */
  readonly turn: number;
  /** The turn of `action` and `better`, if it is a later one: the moves before it cost nothing. */
  readonly actionTurn?: number;
  readonly seat: number;
  readonly action: T["action"];
  readonly better: T["action"];
  /** Above 0, in the game's own unit. */
  readonly cost: number;
  readonly reason: string;
  /** For a board: the cell that each of the two actions is aimed at, or the way that it leads. */
  readonly cells: { readonly action: readonly Spot[]; readonly better: readonly Spot[] };
}

/** Follows the name of a move that came after the start of its mistake. */
export function onTurn(actionTurn: number | undefined): string {
  return actionTurn === undefined ? "" : ` on turn ${actionTurn}`;
}

export function worstFirst<T extends GameTypes>(mistakes: readonly Mistake<T>[]): Mistake<T>[] {
  return mistakes.toSorted((a, b) => b.cost - a.cost || a.turn - b.turn || a.seat - b.seat);
}

/** Whose mistakes matter most: a user's players before the built-in bots, and then the losers. */
export function seatsToStudy({ players, outcome }: Replay, builtIn: object): number[] {
  const rank = (seat: number): number =>
    2 * Number(Object.hasOwn(builtIn, players[seat])) + Number(outcome?.[seat].result === "win");
  return [...players.keys()].sort((a, b) => rank(a) - rank(b));
}

/** Shows `look` each turn of a replay before it is played, and returns the final state. */
export function lookThrough<T extends GameTypes>(
  game: Game<T>,
  replay: Replay<T>,
  look: (state: T["state"], actions: Replay<T>["moves"][number]) => void,
): T["state"] {
  const playback = new Playback(game, replay, { unrecorded: true });
  const { state } = playback.match;
  while (!playback.done) {
    look(state, replay.moves[state.turn]);
    playback.step();
  }
  return state;
}

/** The next mistake after `turn`, or with a `step` of -1 the last before it. It goes round. */
export function neighboringMistake<Found extends Pick<Mistake, "turn">>(
  mistakes: readonly Found[],
  turn: number,
  step: 1 | -1,
): Found | undefined {
  const inOrder = mistakes.toSorted((a, b) => step * (a.turn - b.turn));
  return inOrder.find((mistake) => step * (mistake.turn - turn) > 0) ?? inOrder[0];
}
