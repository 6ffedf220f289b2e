/**
 * Cells are numbered `row * width + col`. This file imports only types, because the bundler then
 * writes its numbers into the code that uses them.
 */
import type { Size } from "../../../core/values/checks.js";

/** A cell's four sides, in the order of the cell numbers beyond them. */
export const NORTH = 0;
export const WEST = 1;
export const EAST = 2;
export const SOUTH = 3;
export const SIDE_COUNT = 4;

/** Stands for a cell or a side where there is none. */
export const NONE = -1;

/** The weight of a side that cannot be crossed, and of one with no mud. */
export const WALL = 0;
export const PLAIN = 1;

/** Sides as bits of a number. These two are north's; another side's are shifted up by that side. */
export const OPEN_BIT = 0b1;
export const MUD_BIT = 0b10000;
export const ALL_SIDES = 0b1111;

export function opposite(side: number): number {
  return SIDE_COUNT - 1 - side;
}

/** The cell beyond one side of `cell`, or NONE at the border: the grid does not wrap. */
export function cellBeyond({ width, height }: Size, cell: number, side: number): number {
  switch (side) {
    case NORTH:
      return cell >= width ? cell - width : NONE;
    case WEST:
      return cell % width > 0 ? cell - 1 : NONE;
    case EAST:
      return cell % width < width - 1 ? cell + 1 : NONE;
    case SOUTH:
      return cell < width * (height - 1) ? cell + width : NONE;
    default:
      return NONE;
  }
}

/** The up to four cells that lie side by side with `cell`, in ascending order. */
export function cellsBeside(size: Size, cell: number): number[] {
  const cells: number[] = [];
  for (let side = 0; side < SIDE_COUNT; side++) {
    const beyond = cellBeyond(size, cell, side);
    if (beyond !== NONE) cells.push(beyond);
  }
  return cells;
}

/** The side of `from` that `to` lies beyond, or NONE if they are not side by side. */
export function sideTowards({ width, height }: Size, from: number, to: number): number {
  if (to === from - width) return to >= 0 ? NORTH : NONE;
  if (to === from + width) return to < width * height ? SOUTH : NONE;
  if (to === from - 1) return from % width > 0 ? WEST : NONE;
  if (to === from + 1) return to % width > 0 ? EAST : NONE;
  return NONE;
}

export function rowAndColumn({ width }: Size, cell: number): [row: number, col: number] {
  return [Math.floor(cell / width), cell % width];
}

export function centerCell({ width, height }: Size): number {
  return Math.floor(height / 2) * width + Math.floor(width / 2);
}
