/** Checks mazes that come from outside, as a dict or as a matrix. */
import { checkInteger, checkSize, type Size } from "../../core/checks.js";
import { InputError, quote } from "../../core/errors.js";
import { NONE, sideTowards } from "./geometry.js";
import { MAX_MAZE_CELLS, MAX_MUD } from "./limits.js";
import type { Layout, MazeDict } from "./types.js";

type Link = readonly [from: number, to: number, weight: number];

/** Without `size`, it is worked out from the passages. */
export function layoutFromDict(dict: unknown, size?: Size): Layout {
  const links = entriesOf(dict, "the maze").flatMap(([from, neighbors]) => {
    const entries = entriesOf(neighbors, `cell ${from}`);
    if (entries.length === 0)
      throw new InputError(`cell ${from} has no neighbour; leave it out to make it a hole`);
    return entries.map(([to, weight]) => checkLink(from, to, weight));
  });
  return layoutFromLinks(links, size);
}

/** Indexed by cell: 0 is no passage, and a row of zeros is a hole. */
export function layoutFromMatrix(matrix: readonly unknown[]): Layout {
  const links = matrix.flatMap((row, from) => {
    if (!Array.isArray(row) || row.length !== matrix.length) {
      throw new InputError(
        `the matrix must be square, but the row of cell ${from} does not have ${matrix.length} numbers`,
      );
    }
    return row.flatMap((weight: unknown, to) =>
      weight === 0 ? [] : [checkLink(from, to, weight)],
    );
  });
  return layoutFromLinks(links);
}

export function isDict(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** For a cell that the user named. */
export function checkCell(layout: Layout, name: string, cell: number): number {
  if (layout.maze[cell]) return cell;
  throw new InputError(
    `${name} ${quote(cell)} is not on a cell of the maze; a random maze's holes move unless --maze-seed fixes them`,
  );
}

export function cellsOf({ width, height, maze }: Layout): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < width * height; cell++) {
    if (maze[cell]) cells.push(cell);
  }
  return cells;
}

function entriesOf(dict: unknown, name: string): [number, unknown][] {
  if (!isDict(dict))
    throw new InputError(`${name} should be a dict keyed by cell numbers, not ${quote(dict)}`);
  return Object.entries(dict).map(([key, value]) => {
    if (!/^(0|[1-9]\d*)$/.test(key))
      throw new InputError(`${name} has the key ${quote(key)}, which is not a cell number`);
    return [checkInteger("a cell", Number(key), 0, MAX_MAZE_CELLS - 1), value];
  });
}

function checkLink(from: number, to: number, weight: unknown): Link {
  return [
    from,
    to,
    checkInteger(`the weight from cell ${from} to ${to}`, weight as number, 1, MAX_MUD),
  ];
}

function layoutFromLinks(links: readonly Link[], givenSize?: Size): Layout {
  if (links.length === 0)
    throw new InputError("the maze needs at least two cells, joined by a passage");
  const { width, height } = givenSize ?? sizeOf(links);
  checkSize({ width, height }, 1, MAX_MAZE_CELLS);

  const maze: Record<number, Record<number, number>> = {};
  for (const [from, to, weight] of links) {
    if (from >= width * height || sideTowards({ width, height }, from, to) === NONE) {
      throw new InputError(
        `cells ${from} and ${to} are joined, but are not side by side in a ${width}x${height} maze`,
      );
    }
    maze[from] ??= {};
    maze[from][to] = weight;
  }
  checkSymmetric(maze, links);
  return { width, height, maze };
}

function checkSymmetric(maze: MazeDict, links: readonly Link[]): void {
  for (const [from, to, weight] of links) {
    if (maze[to]?.[from] !== weight) {
      throw new InputError(
        `passages must be symmetric: cell ${from} leads to ${to} with weight ${weight}, but not back with the same`,
      );
    }
  }
}

/** A vertical passage spans the width. With none, the maze is taken for a row, not a column. */
function sizeOf(links: readonly Link[]): Size {
  const longest = links.reduce((most, [from, to]) => Math.max(most, Math.abs(to - from)), 0);
  const cellCount = 1 + links.reduce((last, [from, to]) => Math.max(last, from, to), 0);
  const width = longest > 1 ? longest : cellCount;
  return { width, height: Math.ceil(cellCount / width) };
}
