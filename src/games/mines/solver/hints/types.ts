import type { Point } from "../../rules/geometry.js";
import type { Action, WinRule } from "../../rules/types.js";
import type { Bounds } from "../counting/knowledge.js";

export interface Hint {
  /** What `tiles` are. Mines are hinted only when nothing else is left. */
  readonly kind: "safe" | "mine" | "guess";
  /**
   * Why. A safe tile follows from the `first` move's promise, a `single` number, a `pair`, a `group`
   * or the mine `count`. A guess is the `safest`, a `fifty-fifty` that nothing can settle, the best
   * by `look-ahead`, or the best in an `endgame` (or a walled-in part of one) searched to its end.
   */
  readonly reason:
    | "first"
    | "single"
    | "pair"
    | "group"
    | "count"
    | "safest"
    | "fifty-fifty"
    | "look-ahead"
    | "endgame";
  /** What players call this proof, such as "1-2-1", if they have a name for it. */
  readonly pattern?: string;
  /** The move to play. On a safe tile that bears a mark, it takes the mark off. */
  readonly action: Action;
  /** The tiles that the hint is about, the action's first. */
  readonly tiles: readonly Point[];
  /** The open numbers that it rests on. */
  readonly clues: readonly Point[];
  /** The proved mines that it rests on. */
  readonly mines: readonly Point[];
  /** The chance of a mine on the action's tile. */
  readonly risk: number;
  /** A tile with less risk, if the guess is not the safest. */
  readonly safest?: Point & { readonly risk: number };
  /** False if the position is past the work limit, so that a guess may not be forced. */
  readonly exact: boolean;
  readonly text: string;
}

/** A Minefield will do. */
export interface HintField extends Bounds {
  readonly win?: WinRule;
}
