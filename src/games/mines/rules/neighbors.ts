import type { Size } from "../../../core/values/checks.js";

const [LEFT, RIGHT, TOP, BOTTOM] = [1, 2, 4, 8];
const EDGE_SETS = 16;

/**
 * Finds the cells around a cell without making a list each time, for loops that run often:
 * `for (const step of neighbors.steps(cell))` visits each `cell + step`, in reading order.
 */
export class Neighbors {
  static #last?: Neighbors;

  /** Games come in runs of one size, so the last table is kept. */
  static of({ width, height }: Size): Neighbors {
    const last = Neighbors.#last;
    if (last?.width === width && last.height === height) return last;
    Neighbors.#last = new Neighbors(width, height);
    return Neighbors.#last;
  }

  readonly width: number;
  readonly height: number;
  /** By cell: the edges of the board that it lies on. */
  readonly #edges: Uint8Array;
  readonly #stepsByEdges: number[][] = [];

  private constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.#edges = new Uint8Array(width * height);
    for (let x = 0; x < width; x++) {
      this.#edges[x] |= TOP;
      this.#edges[(height - 1) * width + x] |= BOTTOM;
    }
    for (let y = 0; y < height; y++) {
      this.#edges[y * width] |= LEFT;
      this.#edges[y * width + width - 1] |= RIGHT;
    }
    for (let edges = 0; edges < EDGE_SETS; edges++) this.#stepsByEdges.push(stepsAt(edges, width));
  }

  steps(cell: number): readonly number[] {
    return this.#stepsByEdges[this.#edges[cell]];
  }
}

function stepsAt(edges: number, width: number): number[] {
  const steps: number[] = [];
  for (let down = edges & TOP ? 0 : -1; down <= (edges & BOTTOM ? 0 : 1); down++) {
    for (let across = edges & LEFT ? 0 : -1; across <= (edges & RIGHT ? 0 : 1); across++) {
      if (down !== 0 || across !== 0) steps.push(down * width + across);
    }
  }
  return steps;
}
