import { allCells } from "../../../../core/values/cells.js";
import { NONE } from "../../graph/geometry.js";

/**
 * The maze's cells in PyRat's order, to draw from by weight. A cell weighs 1 + pull * its bonus.
 * PyRat adds up every weight for each draw. Two Fenwick trees find the same cell in a few steps.
 */
export class CellQueue {
  /** NONE in a slot that its cell has left. */
  #cellAt: number[] = [];
  readonly #slotOf: Int32Array;
  readonly #bonusOf: Int32Array;
  /** The trees. Their length is a power of two, plus the unused index 0, so the last is the total. */
  readonly #counts: Int32Array;
  readonly #bonuses: Int32Array;

  constructor(cellCount: number) {
    const slots = 2 ** Math.ceil(Math.log2(2 * cellCount));
    this.#slotOf = new Int32Array(cellCount);
    this.#bonusOf = new Int32Array(cellCount);
    this.#counts = new Int32Array(slots + 1);
    this.#bonuses = new Int32Array(slots + 1);
    this.#refill(allCells(cellCount));
  }

  cells(): number[] {
    return this.#cellAt.filter((cell) => cell !== NONE);
  }

  push(cell: number): void {
    if (this.#cellAt.length === this.#counts.length - 1) this.#refill(this.cells());
    this.#slotOf[cell] = this.#cellAt.push(cell) - 1;
    this.#add(cell, 1, this.#bonusOf[cell]);
  }

  remove(cell: number): void {
    this.#cellAt[this.#slotOf[cell]] = NONE;
    this.#add(cell, -1, -this.#bonusOf[cell]);
  }

  setBonus(cell: number, bonus: number): void {
    this.#add(cell, 0, bonus - this.#bonusOf[cell]);
    this.#bonusOf[cell] = bonus;
  }

  totalWeight(pull: number): number {
    return this.#weight(this.#counts.length - 1, pull);
  }

  /** The first cell at which the weights so far add up to more than `ticket`. */
  find(ticket: number, pull: number): number {
    let slot = 0;
    let passed = 0;
    for (let step = (this.#counts.length - 1) / 2; step > 0; step >>= 1) {
      const sum = passed + this.#weight(slot + step, pull);
      if (sum > ticket) continue;
      passed = sum;
      slot += step;
    }
    return this.#cellAt[slot];
  }

  #weight(node: number, pull: number): number {
    return this.#counts[node] + pull * this.#bonuses[node];
  }

  #add(cell: number, count: number, bonus: number): void {
    for (let node = this.#slotOf[cell] + 1; node < this.#counts.length; node += node & -node) {
      this.#counts[node] += count;
      this.#bonuses[node] += bonus;
    }
  }

  #refill(cells: readonly number[]): void {
    this.#cellAt = [];
    this.#counts.fill(0);
    this.#bonuses.fill(0);
    for (const cell of cells) this.push(cell);
  }
}
