/** The first step of PyRat's own generator: which cells the maze has. All that touch are joined. */
import { allCells } from "../../../../core/values/cells.js";
import { cellsBeside, centerCell, EAST, NONE, NORTH, SOUTH, WEST } from "../../graph/geometry.js";
import type { Grid } from "../../graph/grid.js";
import { HoleMap } from "../hole-map.js";
import { CellQueue } from "./cell-queue.js";
import type { PythonRandom } from "./python-random.js";

/** PyRat keeps its maze in dicts, and draws from them in order. What is added again goes last. */
export interface OrderedMaze {
  readonly cells: readonly number[];
  /** By cell. */
  readonly neighbors: number[][];
}

/** With `clump`, a cell is drawn with weight 1 + (holes so far) * (holes next to it)². */
export function digHoles(
  grid: Grid,
  cellCount: number,
  clump: boolean,
  random: PythonRandom,
): OrderedMaze {
  const neighbors = allCells(grid.cellCount).map((cell) => cellsBeside(grid, cell));
  const queue = new CellQueue(grid.cellCount);
  const holes = new HoleMap(grid);
  const holesBeside = new Uint8Array(grid.cellCount);
  for (let dug = 0; dug < grid.cellCount - cellCount; ) {
    const cell = clump
      ? queue.find(random.float() * queue.totalWeight(dug), dug)
      : queue.find(random.int(queue.totalWeight(0)), 0);
    queue.remove(cell);
    for (const other of neighbors[cell]) removeFrom(neighbors[other], cell);
    if (holes.wouldSplitMaze(cell)) {
      queue.push(cell);
      for (const other of neighbors[cell]) neighbors[other].push(cell);
    } else {
      holes.dig(cell);
      dug++;
      for (const other of neighbors[cell]) queue.setBonus(other, (++holesBeside[other]) ** 2);
    }
  }
  return { cells: queue.cells(), neighbors };
}

/** Neighbors come in the order in which they joined the maze. */
export function growFromCenter(grid: Grid, cellCount: number, random: PythonRandom): OrderedMaze {
  const cells: number[] = [];
  const neighbors: number[][] = new Array(grid.cellCount);
  const joinedAt = new Int32Array(grid.cellCount);
  const candidates = [centerCell(grid)];
  while (cells.length < cellCount) {
    const [cell] = candidates.splice(random.int(candidates.length), 1);
    if (joinedAt[cell]) continue;
    joinedAt[cell] = cells.push(cell);
    const around = [NORTH, SOUTH, WEST, EAST].map((side) => grid.beyond(cell, side));
    candidates.push(...around.filter((other) => other !== NONE));
    neighbors[cell] = cellsBeside(grid, cell)
      .filter((other) => joinedAt[other])
      .sort((a, b) => joinedAt[a] - joinedAt[b]);
    for (const other of neighbors[cell]) neighbors[other].push(cell);
  }
  return { cells, neighbors };
}

export function removeFrom(list: number[], cell: number): void {
  for (let at = list.indexOf(cell) + 1; at < list.length; at++) list[at - 1] = list[at];
  list.pop();
}
