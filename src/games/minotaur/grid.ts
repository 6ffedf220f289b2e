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

/**
 * Walking distances from `origin`, by breadth-first search, for a walker that cannot enter
 * `obstacles`. With `until`, the search stops there, and only nearer positions are sure to be known.
 */
export function distancesFrom(
  grid: Grid,
  origin: Position,
  obstacles: readonly string[] = [WALL],
  until?: Position,
): Distances {
  const cols = grid[0].length;
  const indexOf = ({ row, col }: Position): number => row * cols + col;
  // One more than the distance, so that a fresh array's zeros mean "not reached".
  const visits = new Int32Array(grid.length * cols);
  visits[indexOf(origin)] = 1;

  const queue = [origin];
  for (const here of queue) {
    if (until && samePosition(here, until)) break;
    for (const direction of DIRECTIONS) {
      const next = neighbor(here, direction);
      if (obstacles.includes(tileAt(grid, next)) || visits[indexOf(next)] > 0) continue;
      visits[indexOf(next)] = visits[indexOf(here)] + 1;
      queue.push(next);
    }
  }

  return (position) => {
    const visit = tileAt(grid, position) === WALL ? 0 : visits[indexOf(position)];
    return visit > 0 ? visit - 1 : Infinity;
  };
}
