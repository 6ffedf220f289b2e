import type { Maze } from "../graph/maze.js";
import { explore } from "../graph/paths.js";

export const NONE = -1;
/** The place from which a region was explored. */
export const START = 0;
const MAX_EXITS = 4;
/** Longer than any path. Distances stay small integers, which JavaScript is quickest with. */
export const FAR = 2 ** 29;

/**
 * The cells nearest to a start, copied into flat arrays for speed. A cell's number here is called a
 * place. Places are numbered outwards from the start.
 */
export class Region {
  /** By place. */
  readonly cells: number[] = [];
  readonly #places = new Map<number, number>();
  readonly #exitCounts: Uint8Array;
  readonly #exits: Int32Array;
  readonly #weights: Int32Array;

  constructor(maze: Maze, start: number, maxCells: number) {
    for (const { cell } of explore(maze, start)) {
      this.#places.set(cell, this.cells.length);
      if (this.cells.push(cell) >= maxCells) break;
    }
    this.#exitCounts = new Uint8Array(this.cells.length);
    this.#exits = new Int32Array(this.cells.length * MAX_EXITS);
    this.#weights = new Int32Array(this.cells.length * MAX_EXITS);
    const deepestMud = Math.floor(FAR / this.cells.length);
    this.cells.forEach((cell, place) => {
      for (const next of maze.getNeighbors(cell)) {
        if (this.placeOf(next) === NONE) continue;
        const slot = place * MAX_EXITS + this.#exitCounts[place]++;
        this.#exits[slot] = this.placeOf(next);
        this.#weights[slot] = Math.min(maze.getWeight(cell, next), deepestMud);
      }
    });
  }

  /** NONE for a cell outside the region. */
  placeOf(cell: number): number {
    return this.#places.get(cell) ?? NONE;
  }

  isJunction(place: number): boolean {
    return this.#exitCounts[place] > 2;
  }

  /** For each place: its distance to `goal`, and the next place on the way there. */
  waysTo(goal: number): { distances: Int32Array; steps: Int32Array } {
    const distances = new Int32Array(this.cells.length).fill(FAR);
    const steps = new Int32Array(this.cells.length).fill(goal);
    const frontier = new PlaceQueue();
    distances[goal] = 0;
    for (let place = goal; place !== NONE; place = frontier.pop()) {
      const first = place * MAX_EXITS;
      for (let slot = first; slot < first + this.#exitCounts[place]; slot++) {
        const next = this.#exits[slot];
        const distance = distances[place] + this.#weights[slot];
        if (distance >= distances[next]) continue;
        distances[next] = distance;
        steps[next] = place;
        frontier.push(next, distance);
      }
    }
    return { distances, steps };
  }
}

/** A binary heap of places, least distance first. It makes no object per entry, for speed. */
class PlaceQueue {
  readonly #places: number[] = [];
  readonly #distances: number[] = [];
  #size = 0;

  push(place: number, distance: number): void {
    let slot = this.#size++;
    while (slot > 0 && this.#distances[(slot - 1) >> 1] > distance) {
      slot = this.#moveInto(slot, (slot - 1) >> 1);
    }
    this.#places[slot] = place;
    this.#distances[slot] = distance;
  }

  pop(): number {
    if (this.#size === 0) return NONE;
    const distances = this.#distances;
    const nearest = this.#places[0];
    const last = --this.#size;
    let slot = 0;
    for (let child = 1; child < last; child = 2 * slot + 1) {
      if (child + 1 < last && distances[child + 1] < distances[child]) child++;
      if (distances[child] >= distances[last]) break;
      slot = this.#moveInto(slot, child);
    }
    this.#moveInto(slot, last);
    return nearest;
  }

  /** Returns the slot that the move leaves free. */
  #moveInto(slot: number, from: number): number {
    this.#places[slot] = this.#places[from];
    this.#distances[slot] = this.#distances[from];
    return from;
  }
}
