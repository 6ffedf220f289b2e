/** A random maze is built in three steps: its cells, its walls, its mud. It is always connected. */

import type { Random } from "../../../core/randomness/random.js";
import { partStream } from "../../../core/randomness/streams.js";
import type { Range } from "../../../core/values/checks.js";
import { EAST, NONE, PLAIN, SOUTH, WALL } from "../graph/geometry.js";
import { Grid } from "../graph/grid.js";
import { Passages } from "../graph/passages.js";
import type { RandomMazeAlgorithm, RandomMazeOptions } from "../rules/types.js";
import { digHoles } from "./dig-holes.js";
import { growFromCenter } from "./grow-from-center.js";
import { originalPassages } from "./original/original-maze.js";
import { pyratRandom } from "./original/python-random.js";
import { checkRandomMaze, share } from "./recipe.js";
import { openSpanningTree } from "./spanning-tree.js";

/** None of `keptCells` becomes a hole, unless a seed in `options` has settled where the holes are. */
export function randomPassages(
  algorithm: RandomMazeAlgorithm,
  options: RandomMazeOptions,
  gameRandom: Random,
  keptCells: readonly number[] = [],
): Passages {
  const recipe = checkRandomMaze(options);
  if (options.pyratSeed !== undefined) {
    return originalPassages(algorithm, recipe, pyratRandom(options.pyratSeed, "maze"));
  }
  const { size, cellCount, wallPercentage, mudPercentage, mudRange } = recipe;
  const random = partStream(options.mazeSeed, "maze") ?? gameRandom;
  const grid = Grid.of(size);
  const kept = options.mazeSeed === undefined ? keptCells.filter((cell) => grid.has(cell)) : [];
  const shape = { grid, cellCount, kept: new Set(kept) };
  const exists =
    algorithm === "holes_on_side"
      ? growFromCenter(shape, random)
      : digHoles(shape, algorithm === "big_holes", random);

  const passages = new Passages(grid);
  openSpanningTree(passages, listCells(exists, cellCount), random);
  const all = listBorders(grid, exists);
  openShortcuts(passages, all, wallPercentage, random);
  addMud(passages, all, mudPercentage, mudRange, random);
  return passages;
}

function listCells(exists: Int32Array, expectedCount: number): number[] {
  const cells: number[] = new Array(expectedCount);
  let count = 0;
  for (let cell = 0; cell < exists.length; cell++) {
    if (exists[cell]) cells[count++] = cell;
  }
  return cells;
}

/** A border between two cells is one number: the lower cell times 2, plus 1 if it is its south side. */
function listBorders(grid: Grid, exists: Int32Array): number[] {
  const borders: number[] = new Array(2 * exists.length);
  let count = 0;
  for (let cell = 0; cell < exists.length; cell++) {
    for (let side = EAST; side <= SOUTH; side++) {
      const beyond = grid.beyond(cell, side);
      borders[count] = 2 * cell + (side - EAST);
      if (beyond !== NONE) count += exists[cell] & exists[beyond];
    }
  }
  return borders.slice(0, count);
}

/** The percentage counts only the walls that could stand without cutting the maze in two. */
function openShortcuts(
  passages: Passages,
  borders: readonly number[],
  wallPercentage: number,
  random: Random,
): void {
  const closed = bordersWith(WALL, passages, borders);
  const shortcuts = random.sample(closed, closed.length - share(closed.length, wallPercentage));
  for (const border of shortcuts) setBorder(passages, border, PLAIN);
}

function addMud(
  passages: Passages,
  borders: readonly number[],
  percentage: number,
  { min, max }: Range,
  random: Random,
): void {
  const open = bordersWith(PLAIN, passages, borders);
  for (const border of random.sample(open, share(open.length, percentage))) {
    setBorder(passages, border, min + random.int(max - min + 1));
  }
}

/** As `filter` would, but with no branch for the processor to guess. */
function bordersWith(weight: number, passages: Passages, borders: readonly number[]): number[] {
  const found = borders.slice();
  let count = 0;
  for (let index = 0; index < borders.length; index++) {
    const border = borders[index];
    found[count] = border;
    count += Number(passages.weight(border >> 1, EAST + (border & 1)) === weight);
  }
  return found.slice(0, count);
}

function setBorder(passages: Passages, border: number, weight: number): void {
  passages.setWeight(border >> 1, EAST + (border & 1), weight);
}
