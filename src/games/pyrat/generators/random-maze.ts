/** A random maze is built in three steps: its cells, its walls, its mud. It is always connected. */
import { checkInteger, checkSize, type Range, type Size } from "../../../core/checks.js";
import { InputError, quote } from "../../../core/errors.js";
import type { Random } from "../../../core/random.js";
import { partStream } from "../../../core/streams.js";
import { EAST, NONE, SOUTH } from "../geometry.js";
import { Grid } from "../grid.js";
import { MAX_MAZE_CELLS, MAX_MUD } from "../limits.js";
import { Passages, PLAIN, WALL } from "../passages.js";
import type { RandomMazeAlgorithm, RandomMazeOptions } from "../types.js";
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

/** None of `keptCells` becomes a hole, unless `mazeSeed` has settled where the holes are. */
export function randomPassages(
  algorithm: RandomMazeAlgorithm,
  options: RandomMazeOptions,
  gameRandom: Random,
  keptCells: readonly number[] = [],
): Passages {
  const { size, cellCount, wallPercentage, mudPercentage, mudRange } = checkOptions(options);
  const random = partStream(options.mazeSeed, "maze") ?? gameRandom;
  const grid = Grid.of(size);
  const kept = options.mazeSeed === undefined ? keptCells.filter((cell) => grid.has(cell)) : [];
  const shape = { grid, cellCount, kept: new Set(kept) };
  const exists =
    algorithm === "holes_on_side"
      ? growFromCenter(shape, random)
      : digHoles(shape, algorithm === "big_holes", random);

  const passages = new Passages(grid);
  openSpanningTree(passages, exists, random);
  openShortcuts(passages, exists, wallPercentage, random);
  addMud(passages, exists, mudPercentage, mudRange, random);
  return passages;
}

/** The percentage counts only the walls that could stand without cutting the maze in two. */
function openShortcuts(
  passages: Passages,
  exists: Uint8Array,
  wallPercentage: number,
  random: Random,
): void {
  const closed = borders(passages, exists, "closed");
  const shortcuts = random.sample(closed, closed.length - share(closed.length, wallPercentage));
  for (const border of shortcuts) setBorder(passages, border, PLAIN);
}

function addMud(
  passages: Passages,
  exists: Uint8Array,
  percentage: number,
  { min, max }: Range,
  random: Random,
): void {
  const open = borders(passages, exists, "open");
  for (const border of random.sample(open, share(open.length, percentage))) {
    setBorder(passages, border, min + random.int(max - min + 1));
  }
}

/** A border between two cells is one number: the lower cell times 2, plus 1 if it is its south side. */
function borders(passages: Passages, exists: Uint8Array, kind: "open" | "closed"): number[] {
  const found: number[] = [];
  for (let cell = 0; cell < exists.length; cell++) {
    for (let side = EAST; exists[cell] && side <= SOUTH; side++) {
      if ((passages.weight(cell, side) === WALL) !== (kind === "closed")) continue;
      const beyond = passages.grid.beyond(cell, side);
      if (beyond !== NONE && exists[beyond]) found.push(2 * cell + (side - EAST));
    }
  }
  return found;
}

function setBorder(passages: Passages, border: number, weight: number): void {
  passages.setWeight(border >> 1, EAST + (border & 1), weight);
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
