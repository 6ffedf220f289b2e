/** A random maze is built in three steps: its cells, its walls, its mud. It is always connected. */
import { checkInteger, checkSize, type Range, type Size } from "../../../core/checks.js";
import { InputError, quote } from "../../../core/errors.js";
import type { Random } from "../../../core/random.js";
import { partStream } from "../../../core/streams.js";
import { cellBeyond, EAST, NONE, SOUTH } from "../geometry.js";
import { MAX_MAZE_CELLS, MAX_MUD } from "../limits.js";
import { Passages, PLAIN, WALL } from "../passages.js";
import type { Layout, RandomMazeAlgorithm, RandomMazeOptions } from "../types.js";
import { digHoles } from "./dig-holes.js";
import { growFromCenter } from "./grow-from-center.js";
import { openSpanningTree } from "./spanning-tree.js";

export const DEFAULTS = {
  size: { width: 15, height: 13 },
  cellPercentage: 80,
  wallPercentage: 60,
  mudPercentage: 20,
  mudRange: { min: 4, max: 9 },
} as const;

export function randomLayout(
  algorithm: RandomMazeAlgorithm,
  options: RandomMazeOptions,
  gameRandom: Random,
): Layout {
  const { size, cellCount, wallPercentage, mudPercentage, mudRange } = checkOptions(options);
  const random = partStream(options.mazeSeed, "maze") ?? gameRandom;
  const exists =
    algorithm === "holes_on_side"
      ? growFromCenter(size, cellCount, random)
      : digHoles(size, cellCount, algorithm === "big_holes", random);

  const passages = new Passages(size);
  const pairs = adjacentPairs(size, exists);
  openSpanningTree(passages, exists, random);
  openShortcuts(passages, pairs, wallPercentage, random);
  addMud(passages, pairs, mudPercentage, mudRange, random);
  return passages.toLayout();
}

/** Two cells side by side, named from the one with the lower number. */
interface Pair {
  readonly cell: number;
  readonly side: number;
}

function adjacentPairs(size: Size, exists: readonly boolean[]): Pair[] {
  const pairs: Pair[] = [];
  for (let cell = 0; cell < exists.length; cell++) {
    for (let side = EAST; exists[cell] && side <= SOUTH; side++) {
      const beyond = cellBeyond(size, cell, side);
      if (beyond !== NONE && exists[beyond]) pairs.push({ cell, side });
    }
  }
  return pairs;
}

/** The percentage counts only the walls that could stand without cutting the maze in two. */
function openShortcuts(
  passages: Passages,
  pairs: readonly Pair[],
  wallPercentage: number,
  random: Random,
): void {
  const closed = pairs.filter(({ cell, side }) => passages.weight(cell, side) === WALL);
  const shortcuts = random.sample(closed, closed.length - share(closed.length, wallPercentage));
  for (const { cell, side } of shortcuts) passages.setWeight(cell, side, PLAIN);
}

function addMud(
  passages: Passages,
  pairs: readonly Pair[],
  percentage: number,
  { min, max }: Range,
  random: Random,
): void {
  const open = pairs.filter(({ cell, side }) => passages.weight(cell, side) !== WALL);
  for (const { cell, side } of random.sample(open, share(open.length, percentage))) {
    passages.setWeight(cell, side, min + random.int(max - min + 1));
  }
}

function share(total: number, percentage: number): number {
  return Math.floor((total * percentage) / 100);
}

interface Recipe {
  readonly size: Size;
  readonly cellCount: number;
  readonly wallPercentage: number;
  readonly mudPercentage: number;
  readonly mudRange: Range;
}

function checkOptions(options: RandomMazeOptions): Recipe {
  const { size = DEFAULTS.size, mudRange = DEFAULTS.mudRange } = options;
  checkSize(size, 1, MAX_MAZE_CELLS);
  checkInteger("the bottom of --mud-range", mudRange.min, 2, MAX_MUD);
  checkInteger("the top of --mud-range", mudRange.max, mudRange.min, MAX_MUD);
  const cellPercentage = checkPercentage(
    "--cell-percentage",
    options.cellPercentage ?? DEFAULTS.cellPercentage,
  );
  const cellCount = share(size.width * size.height, cellPercentage);
  if (cellCount < 2) {
    throw new InputError(
      `a maze needs 2 cells, but ${cellPercentage}% of ${size.width}x${size.height} is ${cellCount}; raise --size or --cell-percentage`,
    );
  }
  return {
    size,
    cellCount,
    wallPercentage: checkPercentage(
      "--wall-percentage",
      options.wallPercentage ?? DEFAULTS.wallPercentage,
    ),
    mudPercentage: checkPercentage(
      "--mud-percentage",
      options.mudPercentage ?? DEFAULTS.mudPercentage,
    ),
    mudRange,
  };
}

function checkPercentage(name: string, value: number): number {
  if (value >= 0 && value <= 100) return value;
  throw new InputError(`${name} must be from 0 to 100, not ${quote(value)}`);
}
