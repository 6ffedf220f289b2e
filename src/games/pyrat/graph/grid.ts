import type { Size } from "../../../core/values/checks.js";
import { cellBeyond, SIDE_COUNT } from "./geometry.js";

/** A set of sides is a number with one bit a side. This lists the sides in each such set. */
export const SIDES_IN: readonly (readonly number[])[] = Array.from({ length: 16 }, (_, set) =>
  [0, 1, 2, 3].filter((side) => set & (1 << side)),
);

/** A size, with the cell beyond each side of each cell worked out once. It never changes. */
export class Grid implements Size {
  /** A batch asks for one size again and again. */
  static #latest?: Grid;

  readonly width: number;
  readonly height: number;
  readonly cellCount: number;
  /** By set of sides: what to add to a cell to cross each of them. */
  readonly stepsBy: readonly (readonly number[])[];
  readonly #beyond: Int32Array;

  private constructor({ width, height }: Size) {
    // A size may arrive in floating point, which would slow every sum made from it.
    this.width = width | 0;
    this.height = height | 0;
    this.cellCount = this.width * this.height;
    const steps = [-this.width, -1, 1, this.width];
    this.stepsBy = SIDES_IN.map((sides) => sides.map((side) => steps[side]));
    this.#beyond = new Int32Array(this.cellCount * SIDE_COUNT);
    for (let cell = 0; cell < this.cellCount; cell++) {
      for (let side = 0; side < SIDE_COUNT; side++) {
        this.#beyond[cell * SIDE_COUNT + side] = cellBeyond(this, cell, side);
      }
    }
  }

  static of(size: Size): Grid {
    if (Grid.#latest?.width !== size.width || Grid.#latest.height !== size.height) {
      Grid.#latest = new Grid(size);
    }
    return Grid.#latest;
  }

  has(cell: number): boolean {
    return Number.isInteger(cell) && cell >= 0 && cell < this.cellCount;
  }

  /** NONE at the border. */
  beyond(cell: number, side: number): number {
    return this.#beyond[cell * SIDE_COUNT + side];
  }
}
