import type { CommonOptions } from "../../../core/game.js";
import type { Size } from "../../../core/values/checks.js";
import type { Direction, Position } from "./grid.js";
import type { Level } from "./steps.js";

export const DIFFICULTIES = ["easy", "normal", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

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
