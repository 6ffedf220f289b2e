import { zeroBytes } from "../../../core/values/bytes.js";
import type { Size } from "../../../core/values/checks.js";
import { Neighbors } from "./neighbors.js";
import type { Layout, Tile } from "./types.js";

const HIDDEN = -1;
const MARKED = -2;
/** More than any count of neighbors. */
const MINE = 16;

/** The mines and the tiles over them. A tile is hidden, marked or open: three states, never two. */
export class Field {
  readonly #neighbors: Neighbors;
  /** By cell: the mines around it, plus MINE if it has one. */
  readonly #mines: Int8Array;
  /** HIDDEN, MARKED, or an open tile's number. */
  readonly #tiles: Int8Array;
  #openCount = 0;
  #markCount = 0;

  constructor(size: Size) {
    this.#neighbors = Neighbors.of(size);
    this.#mines = zeroBytes(size.width * size.height);
    this.#tiles = zeroBytes(size.width * size.height).fill(HIDDEN);
  }

  static of(layout: Layout): Field {
    const field = new Field(layout);
    field.layMines(layout.mines);
    return field;
  }

  get openCount(): number {
    return this.#openCount;
  }

  get markCount(): number {
    return this.#markCount;
  }

  get mineCount(): number {
    return this.#mines.reduce((sum, code) => sum + Number(code >= MINE), 0);
  }

  layMines(cells: readonly number[]): void {
    const mines = this.#mines.fill(0);
    for (const cell of cells) {
      mines[cell] += MINE;
      const steps = this.#neighbors.steps(cell);
      for (let index = 0; index < steps.length; index++) mines[cell + steps[index]]++;
    }
  }

  hasMine(cell: number): boolean {
    return this.#mines[cell] >= MINE;
  }

  minesAround(cell: number): number {
    return this.#mines[cell] % MINE;
  }

  tile(cell: number): Tile {
    const code = this.#tiles[cell];
    if (code === HIDDEN) return "hidden";
    return code === MARKED ? "marked" : code;
  }

  /** For a tile that is not open. */
  toggleMark(cell: number): void {
    const marking = this.#tiles[cell] === HIDDEN;
    this.#tiles[cell] = marking ? MARKED : HIDDEN;
    this.#markCount += marking ? 1 : -1;
  }

  /**
   * Opens safe cells, floods on from each blank, and returns all that opened. The flood passes
   * marks by, and keeps a list rather than recursing, so no board is too large for it.
   */
  open(safeCells: readonly number[]): number[] {
    const tiles = this.#tiles;
    const opened: number[] = [];
    for (const cell of safeCells) this.#uncover(cell, opened);
    for (let next = 0; next < opened.length; next++) {
      const cell = opened[next];
      if (tiles[cell] !== 0) continue;
      const steps = this.#neighbors.steps(cell);
      for (let index = 0; index < steps.length; index++) this.#uncover(cell + steps[index], opened);
    }
    this.#openCount += opened.length;
    return opened;
  }

  clone(): Field {
    const copy = new Field(this.#neighbors);
    copy.#mines.set(this.#mines);
    copy.#tiles.set(this.#tiles);
    copy.#openCount = this.#openCount;
    copy.#markCount = this.#markCount;
    return copy;
  }

  #uncover(cell: number, opened: number[]): void {
    if (this.#tiles[cell] !== HIDDEN) return;
    this.#tiles[cell] = this.minesAround(cell);
    opened.push(cell);
  }
}
