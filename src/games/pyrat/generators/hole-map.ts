import type { Size } from "../../../core/checks.js";
import { DisjointSets } from "../disjoint-sets.js";

/**
 * Tells whether a new hole would cut the maze in two, without searching the maze.
 *
 * Holes that touch, even at a corner, form a barrier, and so does the outside. A new hole cuts the
 * maze exactly when it closes a loop: when one barrier meets it twice, with a way out between.
 */
export class HoleMap {
  readonly #width: number;
  /** The grid with a frame of holes around it, which stands for the outside. */
  readonly #isHole: Uint8Array;
  readonly #barriers: DisjointSets;
  /** Steps to the eight neighbours, clockwise from north. Even entries are the four sides. */
  readonly #ring: readonly number[];

  constructor({ width, height }: Size) {
    const stride = width + 2;
    const framedCount = stride * (height + 2);
    this.#width = width;
    this.#ring = [-stride, 1 - stride, 1, stride + 1, stride, stride - 1, -1, -stride - 1];
    this.#barriers = new DisjointSets(framedCount);
    this.#isHole = new Uint8Array(framedCount).fill(1);
    for (let row = 1; row <= height; row++) {
      for (let col = 1; col <= width; col++) this.#isHole[row * stride + col] = 0;
    }
    for (let index = 0; index < framedCount; index++) {
      if (this.#isHole[index]) this.#barriers.join(index, 0);
    }
  }

  dig(cell: number): void {
    const center = this.#framed(cell);
    this.#isHole[center] = 1;
    for (const step of this.#ring) {
      if (this.#isHole[center + step]) this.#barriers.join(center, center + step);
    }
  }

  /** Walks round the cell, and notes the barrier that follows each way out. */
  wouldSplitMaze(cell: number): boolean {
    const center = this.#framed(cell);
    const met: number[] = [];
    for (let side = 0; side < this.#ring.length; side += 2) {
      if (this.#isHole[center + this.#ring[side]]) continue;
      const corner = center + this.#ring[side + 1];
      const nextSide = center + this.#ring[(side + 2) % this.#ring.length];
      if (!this.#isHole[corner] && !this.#isHole[nextSide]) continue;

      const barrier = this.#barriers.find(this.#isHole[corner] ? corner : nextSide);
      if (met.includes(barrier)) return true;
      met.push(barrier);
    }
    return false;
  }

  #framed(cell: number): number {
    const row = Math.floor(cell / this.#width);
    return cell + 2 * row + this.#width + 3;
  }
}
