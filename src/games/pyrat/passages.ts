import type { Size } from "../../core/checks.js";
import { NONE, opposite, SIDE_COUNT, sideTowards, WALL } from "./geometry.js";
import { Grid } from "./grid.js";
import type { Layout, MazeDict } from "./types.js";

/** Up to this many cells, searching for each beats looking at every cell. */
const FEW = 8;

/**
 * The engine's own maze: the weight of each side of each cell, in one flat array. Once built, it
 * is shared by a board, its states and its bots' mazes, so none of them may hand it out.
 */
export class Passages implements Size {
  readonly width: number;
  readonly height: number;
  readonly cellCount: number;
  readonly grid: Grid;
  readonly #weights: Int32Array;
  /** By cell: a bit for each of its sides that is no wall. A cell with none is a hole. */
  readonly #openSides: Uint8Array;
  #cells?: readonly number[];

  /** Starts as all walls. */
  constructor(size: Size) {
    this.grid = Grid.of(size);
    this.width = this.grid.width;
    this.height = this.grid.height;
    this.cellCount = this.grid.cellCount;
    this.#weights = new Int32Array(this.cellCount * SIDE_COUNT);
    this.#openSides = new Uint8Array(this.cellCount);
  }

  /** Unchecked: a bot's edited maze may have one-way passages. */
  static fromLayout({ width, height, maze }: Layout): Passages {
    const passages = new Passages({ width, height });
    for (let cell = 0; cell < passages.cellCount; cell++) {
      const links = maze[cell];
      for (let side = 0; links && side < SIDE_COUNT; side++) {
        const beyond = passages.grid.beyond(cell, side);
        if (beyond !== NONE && links[beyond]) passages.setOneWay(cell, side, links[beyond]);
      }
    }
    return passages;
  }

  /** How many cells are not holes. */
  get nbCells(): number {
    return this.#listCells().length;
  }

  hasCell(cell: number): boolean {
    return this.grid.has(cell) && this.#openSides[cell] !== 0;
  }

  /** A new list of the cells that are not holes, in ascending order. */
  cells(): number[] {
    return this.#listCells().slice();
  }

  cellsExcept(unwanted: readonly number[]): number[] {
    const cells = this.cells();
    if (unwanted.length > FEW) {
      const leftOut = new Set(unwanted);
      return cells.filter((cell) => !leftOut.has(cell));
    }
    for (const cell of unwanted) {
      const index = cells.indexOf(cell);
      if (index >= 0) cells.splice(index, 1);
    }
    return cells;
  }

  /** A new list of the cells one step from a cell that is no hole, in ascending order. */
  neighbors(cell: number): number[] {
    const steps = this.grid.stepsBy[this.#openSides[cell]];
    // Bots call this on every turn, and a list that is written out is made far faster.
    switch (steps.length) {
      case 1:
        return [cell + steps[0]];
      case 2:
        return [cell + steps[0], cell + steps[1]];
      case 3:
        return [cell + steps[0], cell + steps[1], cell + steps[2]];
      default:
        return [cell + steps[0], cell + steps[1], cell + steps[2], cell + steps[3]];
    }
  }

  /** WALL, PLAIN, or the turns that its mud takes. */
  weight(cell: number, side: number): number {
    return this.#weights[cell * SIDE_COUNT + side];
  }

  /** WALL for any two values that no passage joins. */
  weightBetween(from: number, to: number): number {
    const side = this.grid.has(from) ? sideTowards(this, from, to) : NONE;
    return side === NONE ? WALL : this.weight(from, side);
  }

  /** Opens a passage in both directions. */
  setWeight(cell: number, side: number, weight: number): void {
    this.setOneWay(cell, side, weight);
    this.setOneWay(this.grid.beyond(cell, side), opposite(side), weight);
  }

  setOneWay(cell: number, side: number, weight: number): void {
    this.#weights[cell * SIDE_COUNT + side] = weight;
    this.#openSides[cell] |= 1 << side;
    this.#cells = undefined;
  }

  /** Whether `layout` has this size, and these weights between cells that lie side by side. */
  matches({ width, height, maze }: Layout): boolean {
    if (width !== this.width || height !== this.height) return false;
    for (let cell = 0; cell < this.cellCount; cell++) {
      const links = maze[cell];
      for (let side = 0; side < SIDE_COUNT; side++) {
        const beyond = this.grid.beyond(cell, side);
        if (beyond !== NONE && (links?.[beyond] ?? WALL) !== this.weight(cell, side)) return false;
      }
    }
    return true;
  }

  toDict(): MazeDict {
    const dict: Record<number, Record<number, number>> = {};
    for (const cell of this.#listCells()) {
      const links: Record<number, number> = {};
      for (const other of this.neighbors(cell)) links[other] = this.weightBetween(cell, other);
      dict[cell] = links;
    }
    return dict;
  }

  #listCells(): readonly number[] {
    if (this.#cells) return this.#cells;
    const cells: number[] = new Array(this.cellCount);
    let count = 0;
    for (let cell = 0; cell < this.cellCount; cell++) {
      cells[count] = cell;
      count += Number(this.#openSides[cell] !== 0);
    }
    this.#cells = cells.slice(0, count);
    return this.#cells;
  }
}
