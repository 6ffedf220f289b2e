/** How a learner meets one game: what it can do, what it is shown, and what it is paid. */
import type { GameTypes } from "../../core/game.js";
import type { Size } from "../../core/values/checks.js";

/** What a player sees, as numbers. python/gridarena/_planes makes the observation of them. */
export interface Sight {
  /** Each layer has a byte a cell, in reading order. */
  readonly layers: Uint8Array;
  readonly numbers: Int32Array;
}

export interface Watcher<T extends GameTypes = GameTypes> {
  /**
   * Writes a view to the sight, and returns the player's points so far. It must be shown each view
   * on which the player acts, and the last.
   */
  look(view: T["view"]): number;
}

export interface Lens<T extends GameTypes = GameTypes> {
  readonly layerCount: number;
  readonly numberCount: number;
  /** The reward for a win, and the penalty for a loss, beside the points gained on the way. */
  readonly stake: number;

  size(setting: T["setting"]): Size;
  /** By the number that a learner gives. */
  actions(setting: T["setting"]): readonly T["action"][];
  /** Starts on a game, of which it sees only what the player does. */
  watch(setting: T["setting"], seat: number, sight: Sight): Watcher<T>;
  /** Of a game that is over: whether only the turn limit ended it. */
  ranOutOfTurns(state: T["state"]): boolean;
}
