import type { Size } from "../../../core/values/checks.js";
import { NONE } from "../graph/geometry.js";
import { DisjointSets } from "./disjoint-sets.js";
import { Scratch } from "./scratch.js";

const OUTSIDE = 0;
const BARRIER_OF = new Scratch();

/**
 * Tells whether a new hole would cut the maze in two, without searching the maze.
 *
 * Holes that touch, even at a corner, form a barrier, and so does the outside. A new hole cuts the
 * maze exactly when it closes a loop: when one barrier meets it twice, with a way out between.
 * A new map takes over the last one's space.
 */
export class HoleMap {
  readonly #width: number;
  /** The grid with a frame around it, which stands for the outside. NONE where there is no hole. */
  readonly #barrierOf: Int32Array;
  readonly #barriers = new DisjointSets(1);
  /** Steps to the eight neighbors, clockwise from north. Even entries are the four sides. */
  readonly #ring: readonly number[];

  constructor({ width, height }: Size) {
    const stride = width + 2;
    this.#width = width;
    this.#ring = [-stride, 1 - stride, 1, stride + 1, stride, stride - 1, -1, -stride - 1];
    const barrierOf = BARRIER_OF.take(stride * (height + 2), OUTSIDE);
    for (let row = 1; row <= height; row++) {
      for (let col = 1; col <= width; col++) barrierOf[row * stride + col] = NONE;
    }
    this.#barrierOf = barrierOf;
  }

  dig(cell: number): void {
    const center = this.#framed(cell);
    let barrier = NONE;
    for (let place = 0; place < this.#ring.length; place++) {
      const other = this.#barrierOf[center + this.#ring[place]];
      if (other === NONE || other === barrier) continue;
      if (barrier === NONE) barrier = other;
      else this.#barriers.join(other, barrier);
    }
    this.#barrierOf[center] = barrier === NONE ? this.#barriers.add() : barrier;
  }

  /** Walks round the cell, and notes the barrier that follows each way out. */
  wouldSplitMaze(cell: number): boolean {
    const center = this.#framed(cell);
    const met = [NONE, NONE, NONE, NONE];
    let metCount = 0;
    for (let side = 0; side < 8; side += 2) {
      if (this.#barrierOf[center + this.#ring[side]] !== NONE) continue;
      const atCorner = this.#barrierOf[center + this.#ring[side + 1]];
      const atNextSide = this.#barrierOf[center + this.#ring[(side + 2) % 8]];
      // If both are holes, they touch, and either will do.
      const following = Math.max(atCorner, atNextSide);
      if (following === NONE) continue;

      const barrier = this.#barriers.find(following);
      if (metCount > 0 && met.includes(barrier)) return true;
      met[metCount++] = barrier;
    }
    return false;
  }

  #framed(cell: number): number {
    const row = Math.floor(cell / this.#width);
    return cell + 2 * row + this.#width + 3;
  }
}
