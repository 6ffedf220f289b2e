import type { CommonOptions, GameTypes } from "../../../core/game.js";
import type { SoloStats } from "../../../core/solo-state.js";
import type { Size } from "../../../core/values/checks.js";
import type { Difficulty } from "../solver/difficulty.js";
import type { Direction, Position } from "./grid.js";
import type { MinotaurState } from "./state.js";
import type { Level } from "./steps.js";

export interface Options extends CommonOptions {
  /** A maze file's text, in any notation, or a board's grid, which is played as it is. */
  maze?: string | readonly string[];
  /** Asks for a generated maze, outer wall included. With neither, the default maze is played. */
  size?: Size;
  /** Asks for a generated maze that is chosen by its odds against this minotaur. */
  difficulty?: Difficulty;
  minotaur?: Level;
}

export interface Board {
  /** Rows of equal length: `*` wall, space floor, `s` start, `f` exit. */
  readonly grid: readonly string[];
  readonly level: Level;
  readonly minotaurStart: Position;
  readonly maxTurns: number;
}

/** What a bot is told once. */
export interface Maze {
  readonly grid: readonly string[];
  readonly rows: number;
  readonly cols: number;
  readonly start: Position;
  readonly exit: Position;
  readonly level: Level;
  readonly maxTurns: number;
}

/** All that changes during play. */
export interface Situation {
  readonly hero: Position;
  readonly minotaur: Position;
  /** Null if the minotaur is shut in. */
  readonly heading: Direction | null;
  /** Turns played. The minotaur aims again before it steps on turns 3, 6, 9... */
  readonly turn: number;
}

export interface View extends Situation {
  copy(): View;
}

export type Action = Direction;

export interface MinotaurTypes extends GameTypes {
  options: Options;
  board: Board;
  setting: Maze;
  view: View;
  action: Action;
  stats: SoloStats;
  state: MinotaurState;
}
