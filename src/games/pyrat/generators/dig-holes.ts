import type { Random } from "../../../core/randomness/random.js";
import { allCells } from "../../../core/values/cells.js";
import { NONE, SIDE_COUNT } from "../graph/geometry.js";
import type { Grid } from "../graph/grid.js";
import { HoleMap } from "./hole-map.js";
import { Scratch } from "./scratch.js";

const [EXISTS, HOLES_BESIDE, GROUP_OF] = [1, 2, 3].map(() => new Scratch());

/** Which cells a maze is to have. */
export interface Shape {
  readonly grid: Grid;
  readonly cellCount: number;
  /** Cells that must not be holes. Joining them up can take more cells than `cellCount`. */
  readonly kept: ReadonlySet<number>;
}

/**
 * Digs holes in a full grid, never cutting it in two, and gives 1 for each cell that remains.
 * With `clump`, a cell is drawn with weight 1 + (holes so far) * (holes next to it)².
 */
export function digHoles(shape: Shape, clump: boolean, random: Random): Int32Array {
  const { grid, cellCount, kept } = shape;
  const exists = EXISTS.take(grid.cellCount, 1);
  const holesBeside = HOLES_BESIDE.take(grid.cellCount, 0);
  const holes = new HoleMap(grid);
  const pool = new CandidatePool(grid.cellCount);

  let dug = 0;
  while (dug < grid.cellCount - cellCount) {
    const cell = pool.take(clump ? dug : 0, random);
    if (cell === NONE) break;
    // A cell that holds the maze together does so until a neighbor goes. It sits out until then.
    if (kept.has(cell) || holes.wouldSplitMaze(cell)) continue;

    holes.dig(cell);
    exists[cell] = 0;
    dug++;
    for (let side = 0; side < SIDE_COUNT; side++) {
      const other = grid.beyond(cell, side);
      if (other !== NONE && exists[other]) pool.put(other, ++holesBeside[other]);
    }
  }
  return exists;
}

/** Cells grouped by the holes next to them. A group shares a weight, so a draw takes constant time. */
class CandidatePool {
  readonly #groups: number[][];
  /** By cell: its group, or NONE while it is out of the pool, and its index there. */
  readonly #groupOf: Int32Array;
  readonly #indexOf: number[];

  constructor(cellCount: number) {
    this.#groups = [allCells(cellCount), [], [], [], []];
    this.#groupOf = GROUP_OF.take(cellCount, 0);
    this.#indexOf = this.#groups[0].slice();
  }

  put(cell: number, holesBeside: number): void {
    if (this.#groupOf[cell] !== NONE) this.#remove(cell);
    this.#groupOf[cell] = holesBeside;
    this.#indexOf[cell] = this.#groups[holesBeside].push(cell) - 1;
  }

  /** Draws a cell with weight 1 + `pull` * (holes next to it)², and removes it. NONE if none is left. */
  take(pull: number, random: Random): number {
    let total = 0;
    for (let group = 0; group < this.#groups.length; group++) total += this.#weight(group, pull);
    if (total === 0) return NONE;
    let ticket = random.int(total);
    let group = 0;
    while (ticket >= this.#weight(group, pull)) ticket -= this.#weight(group++, pull);
    const cell = random.choice(this.#groups[group]);
    this.#remove(cell);
    return cell;
  }

  #weight(group: number, pull: number): number {
    return this.#groups[group].length * (1 + pull * group * group);
  }

  #remove(cell: number): void {
    const cells = this.#groups[this.#groupOf[cell]];
    const last = cells[cells.length - 1];
    cells[this.#indexOf[cell]] = last;
    this.#indexOf[last] = this.#indexOf[cell];
    cells.pop();
    this.#groupOf[cell] = NONE;
  }
}
