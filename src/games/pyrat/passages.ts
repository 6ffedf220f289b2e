import type { Size } from "../../core/checks.js";
import { cellBeyond, NONE, opposite, SIDE_COUNT } from "./geometry.js";
import type { Layout } from "./types.js";

export const WALL = 0;
export const PLAIN = 1;

/** The engine's own maze: the weight of each side of each cell, in one flat array. */
export class Passages implements Size {
  readonly width: number;
  readonly height: number;
  readonly cellCount: number;
  readonly #weights: Int32Array;

  /** Starts as all walls. */
  constructor({ width, height }: Size) {
    this.width = width;
    this.height = height;
    this.cellCount = width * height;
    this.#weights = new Int32Array(this.cellCount * SIDE_COUNT);
  }

  static fromLayout(layout: Layout): Passages {
    const passages = new Passages(layout);
    for (let cell = 0; cell < passages.cellCount; cell++) {
      const links = layout.maze[cell];
      for (let side = 0; links && side < SIDE_COUNT; side++) {
        const beyond = cellBeyond(passages, cell, side);
        if (beyond !== NONE) passages.#weights[cell * SIDE_COUNT + side] = links[beyond] ?? WALL;
      }
    }
    return passages;
  }

  /** WALL, PLAIN, or the turns that its mud takes. */
  weight(cell: number, side: number): number {
    return this.#weights[cell * SIDE_COUNT + side];
  }

  /** Sets both directions. */
  setWeight(cell: number, side: number, weight: number): void {
    this.#weights[cell * SIDE_COUNT + side] = weight;
    this.#weights[cellBeyond(this, cell, side) * SIDE_COUNT + opposite(side)] = weight;
  }

  toLayout(): Layout {
    const maze: Record<number, Record<number, number>> = {};
    for (let cell = 0; cell < this.cellCount; cell++) {
      for (let side = 0; side < SIDE_COUNT; side++) {
        if (this.weight(cell, side) === WALL) continue;
        maze[cell] ??= {};
        maze[cell][cellBeyond(this, cell, side)] = this.weight(cell, side);
      }
    }
    return { width: this.width, height: this.height, maze };
  }
}
