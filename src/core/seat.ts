/** Whoever plays, a human, a bot or a replay, is a `Seat` to the game. */
import type { Fault, Phase } from "./faults.js";
import type { GameTypes } from "./game.js";
import type { Match, Mover } from "./match.js";

export interface Seat<T extends GameTypes = GameTypes> extends Mover<T> {
  /** A bot's first error, if it has made one. */
  firstFault?: Fault | null;
  /** True while it has no action to give, which pauses the game until it is given one. */
  readonly needsAction?: boolean;
  /**
   * Present if its answers come from elsewhere, such as another process. All seats think at once,
   * and their other methods are called, in the order of the seats, when all have resolved.
   */
  think?(phase: Phase): Promise<void>;
  /** Called once, before the first turn. */
  prepare?(): void;
  /** Called once, after the last turn. */
  finish?(): void;
}

/** A seat that is handed each action: by a human's keys, say, or by a program that is learning. */
export class ManualSeat<T extends GameTypes = GameTypes> implements Seat<T> {
  readonly #match: Match<T>;
  #action?: T["action"];

  constructor(match: Match<T>) {
    this.#match = match;
  }

  get needsAction(): boolean {
    return this.#action === undefined;
  }

  /** Throws an InputError if `value` is no action. */
  give(value: unknown): void {
    this.#action = this.#match.state.checkAction(value);
  }

  act(): T["action"] | undefined {
    const action = this.#action;
    this.#action = undefined;
    return action;
  }
}
