/** How a learner meets one game: what it can do, what it is shown, and what it is paid. */
import type { GameTypes } from "../../core/game.js";
import type { Size } from "../../core/values/checks.js";

/** What a player sees, as numbers. python/gridarena/_planes makes the observation of them. */
export interface RawObservation {
  /** Each layer has a byte a cell, in reading order. */
  readonly layers: Uint8Array;
  readonly numbers: Int32Array;
  /** Set by whoever writes to the layers. Python is sent only those that have changed. */
  layersChanged: boolean;
}

export interface Position<T extends GameTypes = GameTypes> {
  readonly board: T["board"];
  readonly state: T["state"];
}

export interface EpisodeEncoder {
  /** Writes what the player now sees, and returns its points so far. Call it after every step. */
  encode(): number;
}

export interface ObservationEncoder<T extends GameTypes = GameTypes> {
  readonly layerCount: number;
  readonly numberCount: number;
  /** The reward for a win, and the penalty for a loss, beside the points gained on the way. */
  readonly winReward: number;

  size(setting: T["setting"]): Size;
  /** By the number that a learner gives. */
  actions(setting: T["setting"]): readonly T["action"][];
  /** Starts on a game. It must write nothing to `observation` that the player's view does not hold. */
  start(position: Position<T>, seat: number, observation: RawObservation): EpisodeEncoder;
  /** Of a game that is over: whether only the turn limit ended it. */
  ranOutOfTurns(state: T["state"]): boolean;
}
