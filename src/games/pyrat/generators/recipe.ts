/** A random maze's options, checked, and with their defaults filled in. */
import { InputError, quote } from "../../../core/errors.js";
import { checkInteger, checkSize, type Range, type Size } from "../../../core/values/checks.js";
import { MAX_MAZE_CELLS, MAX_MUD } from "../rules/limits.js";
import type { RandomMazeOptions } from "../rules/types.js";

export const DEFAULTS = {
  size: { width: 15, height: 13 },
  cellPercentage: 80,
  wallPercentage: 60,
  mudPercentage: 20,
  mudRange: { min: 4, max: 9 },
} as const;

export function share(total: number, percentage: number): number {
  return Math.floor((total * percentage) / 100);
}

export interface Recipe {
  readonly size: Size;
  readonly cellCount: number;
  readonly wallPercentage: number;
  readonly mudPercentage: number;
  readonly mudRange: Range;
}

export function checkRandomMaze(options: RandomMazeOptions): Recipe {
  const { size = DEFAULTS.size, mudRange = DEFAULTS.mudRange } = options;
  checkSize(size, 1, MAX_MAZE_CELLS);
  checkInteger("the bottom of `mudRange`", mudRange.min, 2, MAX_MUD);
  checkInteger("the top of `mudRange`", mudRange.max, mudRange.min, MAX_MUD);
  const cellPercentage = checkPercentage(
    "`cellPercentage`",
    options.cellPercentage ?? DEFAULTS.cellPercentage,
  );
  const cellCount = share(size.width * size.height, cellPercentage);
  if (cellCount < 2) {
    throw new InputError(
      `a maze needs 2 cells, but ${cellPercentage}% of ${size.width}x${size.height} is ${cellCount}; raise \`size\` or \`cellPercentage\``,
    );
  }
  return {
    size,
    cellCount,
    wallPercentage: checkPercentage(
      "`wallPercentage`",
      options.wallPercentage ?? DEFAULTS.wallPercentage,
    ),
    mudPercentage: checkPercentage(
      "`mudPercentage`",
      options.mudPercentage ?? DEFAULTS.mudPercentage,
    ),
    mudRange,
  };
}

function checkPercentage(name: string, value: number): number {
  if (value >= 0 && value <= 100) return value;
  throw new InputError(`${name} must be from 0 to 100, not ${quote(value)}`);
}
