import type { Size } from "../../../core/values/checks.js";
import {
  ALL_SIDES,
  MUD_BIT,
  NONE,
  OPEN_BIT,
  opposite,
  PLAIN,
  SIDE_COUNT,
  sideTowards,
  WALL,
} from "./geometry.js";
import { Grid } from "./grid.js";

/** Cell, then neighbor, then the turns that the step takes. A cell that is absent is a hole. */
export type MazeDict = Readonly<Record<number, Readonly<Record<number, number>>>>;

/** A row for each cell: the cell, and then its neighbors. */
export type CellOrder = readonly (readonly number[])[];

export interface Layout extends Size {
  readonly maze: MazeDict;
  /** The order in which bots find cells and neighbors, if it is not ascending. A dict has none. */
  readonly order?: CellOrder;
}

/** Up to this many cells, searching for each beats looking at every cell. */
const FEW = 8;

/**
 * The engine's own maze: the sides of each cell, in flat arrays. Once built, it
 * is shared by a board, its states and its bots' mazes, so none of them may hand it out.
 */
export class Passages implements Size {
  readonly width: number;
  readonly height: number;
  readonly cellCount: number;
  readonly grid: Grid;
  /** By cell: a bit for each side that is open, and above those, one for each with mud. 0 is a hole. */
  readonly #sides: Uint8Array;
  /** By cell and side, where there is mud. */
  readonly #weights: Int32Array;
  #cells?: readonly number[];
  /** By cell, if the maze has an order of its own. */
  #neighbors?: readonly (readonly number[])[];

  /** Starts as all walls. */
  constructor(size: Size) {
    this.grid = Grid.of(size);
    this.width = this.grid.width;
    this.height = this.grid.height;
    this.cellCount = this.grid.cellCount;
    this.#weights = new Int32Array(this.cellCount * SIDE_COUNT);
    this.#sides = new Uint8Array(this.cellCount);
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

  get hasOrder(): boolean {
    return this.#neighbors !== undefined;
  }

  /** Unchecked. Call it after the last change. */
  setOrder(order: CellOrder): void {
    const neighbors: number[][] = new Array(this.cellCount);
    for (const [cell, ...others] of order) neighbors[cell] = others;
    this.#neighbors = neighbors;
    this.#cells = Array.from(order, ([cell]) => cell);
  }

  listOrder(): CellOrder {
    return this.#listCells().map((cell) => [cell, ...this.neighbors(cell)]);
  }

  /** How many cells are not holes. */
  get nbCells(): number {
    return this.#listCells().length;
  }

  hasCell(cell: number): boolean {
    return this.grid.has(cell) && this.#sides[cell] !== 0;
  }

  /** A new list of the cells that are not holes, in the maze's order. */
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

  /** A new list of the cells one step from a cell that is no hole, in the maze's order. */
  neighbors(cell: number): number[] {
    if (this.#neighbors) return this.#neighbors[cell].slice();
    const steps = this.grid.stepsBy[this.#sides[cell] & ALL_SIDES];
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
    const bits = this.#sides[cell] >> side;
    return bits & MUD_BIT ? this.#weights[cell * SIDE_COUNT + side] : bits & OPEN_BIT;
  }

  /** WALL for any two values that no passage joins. */
  weightBetween(from: number, to: number): number {
    const side = this.grid.has(from) ? sideTowards(this, from, to) : NONE;
    return side === NONE ? WALL : this.weight(from, side);
  }

  /** Opens a passage, or puts mud in one, in both directions. */
  setWeight(cell: number, side: number, weight: number): void {
    this.setOneWay(cell, side, weight);
    this.setOneWay(this.grid.beyond(cell, side), opposite(side), weight);
  }

  setOneWay(cell: number, side: number, weight: number): void {
    this.#sides[cell] |= (weight === PLAIN ? OPEN_BIT : OPEN_BIT | MUD_BIT) << side;
    if (weight !== PLAIN) this.#weights[cell * SIDE_COUNT + side] = weight;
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
      count += Number(this.#sides[cell] !== 0);
    }
    this.#cells = cells.slice(0, count);
    return this.#cells;
  }
}
