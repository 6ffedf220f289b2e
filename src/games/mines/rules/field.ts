import { zeroBytes } from "../../../core/values/bytes.js";
import type { Size } from "../../../core/values/checks.js";
import { Neighbors } from "./neighbors.js";
import type { Layout, Tile } from "./types.js";

const HIDDEN = -1;
const MARKED = -2;

/** The mines and the tiles over them. A tile is hidden, marked or open: three states, never two. */
export class Field {
  readonly #neighbors: Neighbors;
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
    return this.#mines.reduce((sum, mine) => sum + mine, 0);
  }

  layMines(cells: readonly number[]): void {
    this.#mines.fill(0);
    for (const cell of cells) this.#mines[cell] = 1;
  }

  hasMine(cell: number): boolean {
    return this.#mines[cell] === 1;
  }

  minesAround(cell: number): number {
    let mines = 0;
    for (const step of this.#neighbors.steps(cell)) mines += this.#mines[cell + step];
    return mines;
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
    const opened: number[] = [];
    const uncover = (cell: number): void => {
      if (this.#tiles[cell] !== HIDDEN) return;
      this.#tiles[cell] = this.minesAround(cell);
      opened.push(cell);
    };
    safeCells.forEach(uncover);
    for (const cell of opened) {
      if (this.#tiles[cell] !== 0) continue;
      for (const step of this.#neighbors.steps(cell)) uncover(cell + step);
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
}
