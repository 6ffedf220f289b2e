import type { CommonOptions } from "../../../core/game.js";
import type { Seed } from "../../../core/randomness/random.js";
import type { Range, Size } from "../../../core/values/checks.js";
import type { Maze } from "../graph/maze.js";
import type { Layout, MazeDict } from "../graph/passages.js";

export const RandomMazeAlgorithm = {
  BIG_HOLES: "big_holes",
  UNIFORM_HOLES: "uniform_holes",
  HOLES_ON_SIDE: "holes_on_side",
} as const;
export type RandomMazeAlgorithm = (typeof RandomMazeAlgorithm)[keyof typeof RandomMazeAlgorithm];

export const StartingLocation = {
  CENTER: "center",
  TOP_LEFT: "top_left",
  TOP_RIGHT: "top_right",
  BOTTOM_LEFT: "bottom_left",
  BOTTOM_RIGHT: "bottom_right",
  RANDOM: "random",
  SAME: "same",
} as const;
export type StartingLocation = (typeof StartingLocation)[keyof typeof StartingLocation];

/** A named place or a cell. `corners` gives each seat a corner, the second opposite the first. */
export type Start = StartingLocation | "corners" | number;

/** A maze as a file gives it, perhaps with cheese and starts. */
export interface FixedMaze extends Layout {
  readonly cheese?: readonly number[];
  readonly starts?: readonly number[];
  /** A board's. Their starts stand in for `starts`. */
  readonly players?: readonly { readonly start: number }[];
}

export interface RandomMazeOptions {
  size?: Size;
  cellPercentage?: number;
  wallPercentage?: number;
  mudPercentage?: number;
  mudRange?: Range;
  /** Fixes the maze, whatever the game's seed. */
  mazeSeed?: Seed;
  /** Gives PyRat's own board for this `random_seed`, or for its seeds of maze, cheese and players. */
  pyratSeed?: Seed | readonly Seed[];
}

export interface Options extends CommonOptions, RandomMazeOptions {
  algorithm?: RandomMazeAlgorithm;
  /** A board, a Maze, a dict or a matrix. */
  fixedMaze?: FixedMaze | Maze | MazeDict | readonly (readonly number[])[];
  /** How many. */
  cheese?: number;
  fixedCheese?: readonly number[];
  cheeseSeed?: Seed;
  /** One for every seat, or a list with one a seat. */
  start?: Start | readonly Start[];
  /** Fixes random starts. */
  playersSeed?: Seed;
}

export interface Seat {
  readonly name: string;
  readonly team: string;
  readonly start: number;
}

export interface Board extends Layout {
  readonly cheese: readonly number[];
  readonly players: readonly Seat[];
  /** 100,000 if absent. */
  readonly maxTurns?: number;
}
