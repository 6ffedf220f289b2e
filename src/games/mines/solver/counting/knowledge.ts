import type { Range, Size } from "../../../../core/values/checks.js";
import type { Point } from "../../rules/geometry.js";
import { Neighbors } from "../../rules/neighbors.js";
import type { FirstMove } from "../../rules/types.js";

/** The size of a board and what is known of its mine count: all that the solver is told. */
export interface Bounds extends Size {
  readonly mineCount: Range;
  /** What the first move was promised, if anything. The odds of a secret count depend on it. */
  readonly first?: FirstMove;
  readonly start?: Point;
}

/** So many of these cells are mines. */
export interface Clue {
  /** The open cell whose number says so. */
  readonly at: number;
  readonly cells: readonly number[];
  readonly mines: number;
}

const UNKNOWN = 0;
const MINE = 1;
const SAFE = 2;
const OPEN = 3;

/** What a player has seen and proved. It keeps up with a game at the cost of what changes. */
export class Knowledge {
  readonly bounds: Bounds;
  readonly neighbors: Neighbors;
  /** Proved safe, in that order. Whoever opens them takes them off the list. */
  readonly safeCells: number[] = [];
  readonly mines: number[] = [];
  unknownCount: number;
  /** An open cell whose number cannot be met, if `deduce` has found one. */
  brokenClue?: number;
  /** Where the first move may have been. Unless that is set, it is the cell that was seen first. */
  firstCells: readonly number[] = [];

  readonly #states: Uint8Array;
  /** By cell: its number, if it is open, less the proved mines around it. */
  readonly #needed: Int8Array;
  /** By cell: how many of its neighbors are no longer unknown. */
  readonly #settled: Uint8Array;
  #clueCells: number[] = [];
  readonly #toCheck: number[] = [];

  constructor(bounds: Bounds) {
    this.bounds = bounds;
    this.neighbors = Neighbors.of(bounds);
    this.unknownCount = bounds.width * bounds.height;
    this.#states = new Uint8Array(this.unknownCount);
    this.#needed = new Int8Array(this.unknownCount);
    this.#settled = new Uint8Array(this.unknownCount);
  }

  get cellCount(): number {
    return this.#states.length;
  }

  isUnknown(cell: number): boolean {
    return this.#states[cell] === UNKNOWN;
  }

  isMine(cell: number): boolean {
    return this.#states[cell] === MINE;
  }

  isOpen(cell: number): boolean {
    return this.#states[cell] === OPEN;
  }

  unknownCountAround(cell: number): number {
    return this.neighbors.steps(cell).length - this.#settled[cell];
  }

  unknownAround(cell: number): number[] {
    const cells: number[] = [];
    for (const step of this.neighbors.steps(cell)) {
      if (this.#states[cell + step] === UNKNOWN) cells.push(cell + step);
    }
    return cells;
  }

  unknownCells(): number[] {
    const cells: number[] = [];
    for (let cell = 0; cell < this.#states.length; cell++) {
      if (this.#states[cell] === UNKNOWN) cells.push(cell);
    }
    return cells;
  }

  see(cell: number, number: number): void {
    if (this.#states[cell] === UNKNOWN) this.#settle(cell, SAFE);
    if (this.firstCells.length === 0) this.firstCells = [cell];
    this.#states[cell] = OPEN;
    this.#needed[cell] += number;
    this.#clueCells.push(cell);
    this.#check(cell);
  }

  proveSafe(cell: number): void {
    if (this.#states[cell] !== UNKNOWN) return;
    this.#settle(cell, SAFE);
    this.safeCells.push(cell);
  }

  proveMine(cell: number): void {
    if (this.#states[cell] !== UNKNOWN) return;
    this.#settle(cell, MINE);
    this.mines.push(cell);
  }

  /** Proves all that single numbers can, each building on the last. */
  deduce(): void {
    for (let at = this.#toCheck.pop(); at !== undefined; at = this.#toCheck.pop()) {
      const needed = this.#needed[at];
      const room = this.unknownCountAround(at);
      if (needed < 0 || needed > room) this.brokenClue ??= at;
      else if (room > 0) {
        for (const step of this.neighbors.steps(at)) {
          if (needed === 0) this.proveSafe(at + step);
          else this.proveMine(at + step);
        }
      }
    }
  }

  /** Whether the count and the numbers would allow every unknown cell to be a mine. */
  mayAllBeMines(): boolean {
    return (
      this.mines.length + this.unknownCount <= this.bounds.mineCount.max &&
      this.clues().every(({ cells, mines }) => mines === cells.length)
    );
  }

  clueAt(at: number): Clue {
    return { at, cells: this.unknownAround(at), mines: this.#needed[at] };
  }

  /** The numbers that still touch an unknown cell. */
  clues(): Clue[] {
    this.#clueCells = this.#clueCells.filter((at) => this.unknownCountAround(at) > 0);
    return this.#clueCells.map((at) => this.clueAt(at));
  }

  #settle(cell: number, state: typeof MINE | typeof SAFE): void {
    this.#states[cell] = state;
    this.unknownCount--;
    for (const step of this.neighbors.steps(cell)) {
      const other = cell + step;
      this.#settled[other]++;
      if (state === MINE) this.#needed[other]--;
      if (this.#states[other] === OPEN) this.#check(other);
    }
  }

  /** Queues a number that decides all its unknown neighbors, or cannot be met. */
  #check(at: number): void {
    const needed = this.#needed[at];
    const room = this.unknownCountAround(at);
    if (room === 0 ? needed !== 0 : needed <= 0 || needed >= room) this.#toCheck.push(at);
  }
}
