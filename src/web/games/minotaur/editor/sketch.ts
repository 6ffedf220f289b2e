/** A maze as it is being drawn: a grid in the game's notation, which need not be playable yet. */

import { messageOf } from "../../../../core/errors.js";
import { allCells } from "../../../../core/values/cells.js";
import type { Size } from "../../../../core/values/checks.js";
import { checkGrid } from "../../../../games/minotaur/formats/files.js";
import {
  EXIT,
  FLOOR,
  findAll,
  type Position,
  START,
  WALL,
} from "../../../../games/minotaur/rules/grid.js";

export type Sketch = readonly string[];

export const MIN_SIDE = 3;
export const MAX_SIDE = 60;

export function sizeOfGrid(grid: Sketch): Size {
  return { width: grid[0].length, height: grid.length };
}

/** The start and the exit move, rather than multiply. A brush passes over both. */
export function painted(sketch: Sketch, { row, col }: Position, tile: string): Sketch {
  const old = sketch[row][col];
  if (old === tile || old === START || old === EXIT) return sketch;
  const moves = tile === START || tile === EXIT;
  const rows = moves ? sketch.map((line) => line.replace(tile, FLOOR)) : sketch;
  return rows.with(row, rows[row].slice(0, col) + tile + rows[row].slice(col + 1));
}

/** An empty room, with the start and the exit in opposite corners. */
export function emptied({ width, height }: Size): Sketch {
  const isBorder = (row: number, col: number): boolean =>
    row === 0 || col === 0 || row === height - 1 || col === width - 1;
  const room = allCells(height).map((row) =>
    allCells(width)
      .map((col) => (isBorder(row, col) ? WALL : FLOOR))
      .join(""),
  );
  const exit = { row: Math.max(height - 2, 0), col: Math.max(width - 2, 0) };
  return painted(
    painted(room, exit, EXIT),
    { row: Math.min(1, height - 1), col: Math.min(1, width - 1) },
    START,
  );
}

/** Adds or removes one row just inside the last, so that an outer wall stays whole. */
export function withRows(sketch: Sketch, change: 1 | -1): Sketch {
  const inner = Math.max(sketch.length - 2, 0);
  if (change > 0) return sketch.toSpliced(inner + 1, 0, sketch[inner].replace(/[sf]/g, FLOOR));
  // A start or an exit on that row steps back from it, or aside if the other is in its way.
  return [...sketch[inner].matchAll(/[sf]/g)].reduce<Sketch>(
    (rows, { 0: tile, index: col }) => painted(rows, freeNear(rows, { row: inner - 1, col }), tile),
    sketch.toSpliced(inner, 1),
  );
}

/** The nearest cell that holds neither the start nor the exit. Of two as near, floor comes first. */
function freeNear(sketch: Sketch, { row, col }: Position): Position {
  const distance = (other: Position): number =>
    Math.abs(other.row - row) + Math.abs(other.col - col);
  const free = [...findAll(sketch, FLOOR), ...findAll(sketch, WALL)];
  return free.reduce((nearest, other) => (distance(other) < distance(nearest) ? other : nearest));
}

export function withColumns(sketch: Sketch, change: 1 | -1): Sketch {
  return transposed(withRows(transposed(sketch), change));
}

function transposed(sketch: Sketch): Sketch {
  return [...sketch[0]].map((_, col) => sketch.map((line) => line[col]).join(""));
}

/** Why the game would refuse it, if it would. */
export function flawIn(sketch: Sketch): string | undefined {
  try {
    checkGrid(sketch);
    return undefined;
  } catch (error) {
    // The game words it for a file. Here the maze is in sight, and has tools rather than letters.
    return messageOf(error)
      .replace(/^line \d+, column \d+: | at line \d+, column \d+/g, "")
      .replace("this exit", "the exit")
      .replace(/mark one with "."/, "place one");
  }
}
