/** Checks mazes that come from outside, as a dict or as a matrix. */

import { InputError, quote } from "../../../core/errors.js";
import { checkInteger, checkSize, type Size } from "../../../core/values/checks.js";
import { NONE, sideTowards } from "../graph/geometry.js";
import { untouchedPassages } from "../graph/layout.js";
import { type CellOrder, type Layout, Passages } from "../graph/passages.js";
import { MAX_MAZE_CELLS, MAX_MUD } from "../rules/limits.js";

interface Link {
  readonly from: number;
  readonly to: number;
  readonly weight: number;
}

/** A batch plays one fixed maze many times, and comparing it is quicker than checking it. */
const checked = new WeakMap<Layout, Passages>();

export function checkLayout(layout: Layout): Passages {
  const untouched = untouchedPassages(layout);
  if (untouched) return untouched;
  const known = checked.get(layout);
  if (known?.matches(layout)) return known;
  const passages = withOrder(passagesFromDict(layout.maze, layout), layout.order);
  checked.set(layout, passages);
  return passages;
}

/** An order must list just the cells and neighbors that the maze has. */
export function withOrder(passages: Passages, order: CellOrder | undefined): Passages {
  if (order === undefined) return passages;
  const ascending = order
    .map(([cell, ...others]) => [cell, ...others.sort((a, b) => a - b)])
    .sort((a, b) => a[0] - b[0]);
  if (JSON.stringify(ascending) !== JSON.stringify(passages.listOrder())) {
    throw new InputError(
      'the "order" does not list the cells and passages of the maze; if you changed the maze, delete "order"',
    );
  }
  passages.setOrder(order);
  return passages;
}

/** Without `size`, it is worked out from the passages. */
export function passagesFromDict(dict: unknown, size?: Size): Passages {
  const links: Link[] = [];
  forEachEntry(dict, undefined, (from, neighbors) => {
    const countBefore = links.length;
    forEachEntry(neighbors, from, (to, weight) => links.push(checkLink(from, to, weight)));
    if (links.length === countBefore)
      throw new InputError(`cell ${from} has no neighbor; leave it out to make it a hole`);
  });
  return passagesFromLinks(links, size);
}

/** Indexed by cell: 0 is no passage, and a row of zeros is a hole. */
export function passagesFromMatrix(matrix: readonly unknown[]): Passages {
  const links: Link[] = [];
  for (const [from, row] of matrix.entries()) {
    if (!Array.isArray(row) || row.length !== matrix.length) {
      throw new InputError(
        `the matrix must be square, but the row of cell ${from} does not have ${matrix.length} numbers`,
      );
    }
    for (let to = 0; to < row.length; to++) {
      if (row[to] !== 0) links.push(checkLink(from, to, row[to]));
    }
  }
  return passagesFromLinks(links);
}

export function isDict(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** For a cell that the user named. */
export function checkCell(passages: Passages, name: string, cell: number): number {
  if (passages.hasCell(cell)) return cell;
  const { grid, width, height, cellCount } = passages;
  const cause = grid.has(cell)
    ? "it is a hole; choose another"
    : `those of a ${width}x${height} maze run from 0 to ${cellCount - 1}`;
  throw new InputError(`${name} ${quote(cell)} is not on a cell of the maze: ${cause}`);
}

/** `owner` is the cell whose neighbors `dict` lists, if it is not the whole maze. */
function forEachEntry(
  dict: unknown,
  owner: number | undefined,
  visit: (cell: number, value: unknown) => void,
): void {
  const fault = (problem: string): InputError =>
    new InputError(`${owner === undefined ? "the maze" : `cell ${owner}`} ${problem}`);
  if (!isDict(dict)) throw fault(`should be a dict keyed by cell numbers, not ${quote(dict)}`);
  for (const key of Object.keys(dict)) {
    if (!/^(?:0|[1-9]\d*)$/.test(key))
      throw fault(`has the key ${quote(key)}, which is not a cell number`);
    const cell = checkInteger("a cell", Number(key), 0, MAX_MAZE_CELLS - 1);
    visit(cell, dict[cell]);
  }
}

function checkLink(from: number, to: number, value: unknown): Link {
  const weight = value as number;
  // Wording a message for each of a million good links would take seconds.
  if (!(Number.isInteger(weight) && weight >= 1 && weight <= MAX_MUD))
    checkInteger(`the weight from cell ${from} to ${to}`, weight, 1, MAX_MUD);
  return { from, to, weight };
}

function passagesFromLinks(links: readonly Link[], givenSize?: Size): Passages {
  if (links.length === 0)
    throw new InputError("the maze needs at least two cells, joined by a passage");
  const { width, height } = givenSize ?? sizeOf(links);
  checkSize({ width, height }, 1, MAX_MAZE_CELLS);

  const passages = new Passages({ width, height });
  for (const { from, to, weight } of links) {
    const side = from < passages.cellCount ? sideTowards(passages, from, to) : NONE;
    if (side === NONE) {
      throw new InputError(
        `cells ${from} and ${to} are joined, but are not side by side in a ${width}x${height} maze`,
      );
    }
    passages.setOneWay(from, side, weight);
  }
  checkSymmetric(passages, links);
  return passages;
}

function checkSymmetric(passages: Passages, links: readonly Link[]): void {
  for (const { from, to, weight } of links) {
    if (passages.weightBetween(to, from) !== weight) {
      throw new InputError(
        `passages must be symmetric: cell ${from} leads to ${to} with weight ${weight}, but not back with the same`,
      );
    }
  }
}

/** A vertical passage spans the width. With none, the maze is taken for a row, not a column. */
function sizeOf(links: readonly Link[]): Size {
  const longest = links.reduce((most, { from, to }) => Math.max(most, Math.abs(to - from)), 0);
  const cellCount = 1 + links.reduce((last, { from, to }) => Math.max(last, from, to), 0);
  const width = longest > 1 ? longest : cellCount;
  return { width, height: Math.ceil(cellCount / width) };
}
