import { allCells } from "../../../core/values/cells.js";

/** Union-find over the numbers from 0 to `count - 1`. */
export class DisjointSets {
  readonly #parents: number[];

  constructor(count: number) {
    this.#parents = allCells(count);
  }

  /** Adds the next number, in a set of its own, and returns it. */
  add(): number {
    return this.#parents.push(this.#parents.length) - 1;
  }

  /** The member that stands for `item`'s set. */
  find(item: number): number {
    const parents = this.#parents;
    let current = item;
    while (parents[current] !== current) {
      // Skipping a generation on the way up keeps later searches short.
      parents[current] = parents[parents[current]];
      current = parents[current];
    }
    return current;
  }

  /** Merges two sets, and says whether they were apart. */
  join(a: number, b: number): boolean {
    const rootA = this.find(a);
    const rootB = this.find(b);
    this.#parents[rootA] = rootB;
    return rootA !== rootB;
  }
}
