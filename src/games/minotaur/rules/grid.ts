/** A maze as rows of characters, and ways to find things in it. */

export const WALL = "*";
export const FLOOR = " ";
export const START = "s";
export const EXIT = "f";
export const HERO = "H";
export const MINOTAUR = "M";

/** Anything that gives a character for `grid[row][col]`: a list of strings, or the lab's Maze. */
export type Grid = ArrayLike<ArrayLike<string>>;

export interface Position {
  readonly row: number;
  readonly col: number;
}

export const DIRECTIONS = ["up", "down", "left", "right"] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** The character at `position`. Beyond the grid's edge is wall. */
export function tileAt(grid: Grid, { row, col }: Position): string {
  return grid[row]?.[col] ?? WALL;
}

/** The position next to `position`, whatever is there. */
export function neighbor({ row, col }: Position, direction: Direction): Position {
  switch (direction) {
    case "up":
      return { row: row - 1, col };
    case "down":
      return { row: row + 1, col };
    case "left":
      return { row, col: col - 1 };
    case "right":
      return { row, col: col + 1 };
  }
}

export function samePosition(a: Position, b: Position): boolean {
  return a.row === b.row && a.col === b.col;
}

/** Every position that holds `tile`, in reading order. */
export function findAll(grid: Grid, tile: string): Position[] {
  const found: Position[] = [];
  for (let row = 0; row < grid.length; row++) {
    for (let col = 0; col < grid[row].length; col++) {
      if (grid[row][col] === tile) found.push({ row, col });
    }
  }
  return found;
}

/** How many steps a position is from somewhere: Infinity if there is no way. */
export type Distances = (position: Position) => number;

/** The directions in which `distances` fall: the first steps of the shortest walks to their origin. */
export function downhill(distances: Distances, from: Position): Direction[] {
  const steps = distances(from);
  return DIRECTIONS.filter((direction) => distances(neighbor(from, direction)) < steps);
}

/** Walking distances from `origin`, for a walker that cannot enter `obstacles`. */
export function distancesFrom(
  grid: Grid,
  origin: Position,
  obstacles: readonly string[] = [WALL],
): Distances {
  return new PathSearch(grid, obstacles).from(origin);
}

/** Breadth-first searches of one grid. They share their memory, so a short one is cheap. */
export class PathSearch {
  readonly #grid: Grid;
  readonly #cols: number;
  readonly #obstacles: readonly string[];
  /** One more than the distance, so that a fresh array's zeros mean "not reached". */
  readonly #visits: Int32Array;
  #reached: Position[] = [];

  constructor(grid: Grid, obstacles: readonly string[]) {
    this.#grid = grid;
    this.#cols = grid[0].length;
    this.#obstacles = obstacles;
    this.#visits = new Int32Array(grid.length * this.#cols);
  }

  /**
   * The distances hold until the next search. It stops at the first position that is `farEnough`;
   * only that one and nearer ones are then sure to be known.
   */
  from(origin: Position, farEnough?: (here: Position, steps: number) => boolean): Distances {
    const visits = this.#visits;
    for (const position of this.#reached) visits[this.#indexOf(position)] = 0;
    this.#reached = [origin];
    visits[this.#indexOf(origin)] = 1;

    const reach = (row: number, col: number, visit: number): void => {
      const next = { row, col };
      if (visits[this.#indexOf(next)] !== 0) return;
      if (this.#obstacles.includes(tileAt(this.#grid, next))) return;
      visits[this.#indexOf(next)] = visit;
      this.#reached.push(next);
    };
    for (const here of this.#reached) {
      const visit = visits[this.#indexOf(here)];
      if (farEnough?.(here, visit - 1)) break;
      reach(here.row - 1, here.col, visit + 1);
      reach(here.row + 1, here.col, visit + 1);
      reach(here.row, here.col - 1, visit + 1);
      reach(here.row, here.col + 1, visit + 1);
    }
    return this.#distanceTo;
  }

  readonly #distanceTo: Distances = (position) => {
    const inside = position.col >= 0 && position.col < this.#cols;
    const visit = inside ? this.#visits[this.#indexOf(position)] : 0;
    return visit > 0 ? visit - 1 : Infinity;
  };

  #indexOf({ row, col }: Position): number {
    return row * this.#cols + col;
  }
}
