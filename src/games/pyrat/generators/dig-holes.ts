import type { Size } from "../../../core/checks.js";
import type { Random } from "../../../core/random.js";
import { cellsBeside, NONE } from "../geometry.js";
import { HoleMap } from "./hole-map.js";

/**
 * Digs holes in a full grid, never cutting it in two, until `cellCount` cells remain. Says which
 * cells exist. With `clump`, a cell is drawn with weight 1 + (holes so far) * (holes next to it)².
 */
export function digHoles(size: Size, cellCount: number, clump: boolean, random: Random): boolean[] {
  const total = size.width * size.height;
  const exists = new Array<boolean>(total).fill(true);
  const holesBeside = new Array<number>(total).fill(0);
  const holes = new HoleMap(size);
  const pool = new CandidatePool(total);

  let dug = 0;
  while (dug < total - cellCount) {
    const cell = pool.take(clump ? dug : 0, random);
    // A cell that holds the maze together does so until a neighbour goes. It sits out until then.
    if (holes.wouldSplitMaze(cell)) continue;

    holes.dig(cell);
    exists[cell] = false;
    dug++;
    for (const other of cellsBeside(size, cell)) {
      if (exists[other]) pool.put(other, ++holesBeside[other]);
    }
  }
  return exists;
}

/** Cells grouped by the holes next to them. A group shares a weight, so a draw takes constant time. */
class CandidatePool {
  readonly #groups: number[][] = [[], [], [], [], []];
  /** By cell: its group, or NONE while it is out of the pool, and its index there. */
  readonly #groupOf: number[];
  readonly #indexOf: number[] = [];

  constructor(cellCount: number) {
    this.#groupOf = new Array<number>(cellCount).fill(NONE);
    for (let cell = 0; cell < cellCount; cell++) this.put(cell, 0);
  }

  put(cell: number, holesBeside: number): void {
    if (this.#groupOf[cell] !== NONE) this.#remove(cell);
    this.#groupOf[cell] = holesBeside;
    this.#indexOf[cell] = this.#groups[holesBeside].push(cell) - 1;
  }

  /** Draws a cell with weight 1 + `pull` * (holes next to it)², and removes it. */
  take(pull: number, random: Random): number {
    const weights = this.#groups.map(
      (cells, holesBeside) => cells.length * (1 + pull * holesBeside ** 2),
    );
    let ticket = random.int(weights.reduce((sum, weight) => sum + weight));
    let group = 0;
    while (ticket >= weights[group]) ticket -= weights[group++];
    const cell = random.choice(this.#groups[group]);
    this.#remove(cell);
    return cell;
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
