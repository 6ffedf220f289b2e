import type { Maze } from "../graph/maze.js";
import { FAR, NONE, Region } from "./region.js";

export interface AtlasLimits {
  readonly cheese: number;
  readonly cells: number;
  /** Cheeses times cells, which sets both the time to build an atlas and its memory. */
  readonly entries: number;
}

/** By cheese: 1 once it has been eaten. */
export type Eaten = Uint8Array;

export function countLeft(eaten: Eaten): number {
  return eaten.reduce((left, flag) => left - flag, eaten.length);
}

/**
 * The way from every place to every cheese. On a board past the limits it covers only what is
 * nearest to the start. Cheeses are numbered from 0, in the order of their cells.
 */
export class Atlas {
  readonly region: Region;
  readonly cheeseCount: number;
  /** By cheese. */
  readonly places: Int32Array;
  /** Whether a limit left out cheese that may be in reach. */
  readonly isPartial: boolean;
  /** The mean distance from a cheese to the next nearest: the scale of the board. */
  readonly spacing: number;
  readonly #distances: Int32Array;
  readonly #steps: Int32Array;
  /** A row for each cheese: all the cheeses, nearest first. */
  readonly #byDistance: Int16Array;
  readonly #cheeseAt: Int16Array;

  constructor(maze: Maze, start: number, cheeseCells: readonly number[], limits: AtlasLimits) {
    const mostCheese = Math.min(cheeseCells.length, limits.cheese);
    const maxCells = Math.min(limits.cells, Math.floor(limits.entries / mostCheese));
    const region = new Region(maze, start, maxCells);
    const inRegion = cheeseCells.map((cell) => region.placeOf(cell)).filter((at) => at !== NONE);
    const placeCount = region.cells.length;
    const count = Math.min(inRegion.length, mostCheese);

    this.region = region;
    this.cheeseCount = count;
    this.places = Int32Array.from(inRegion)
      .sort()
      .slice(0, count)
      .sort((a, b) => region.cells[a] - region.cells[b]);
    this.isPartial =
      count < inRegion.length || (count < cheeseCells.length && placeCount === maxCells);
    this.#distances = new Int32Array(placeCount * count);
    this.#steps = new Int32Array(placeCount * count);
    this.#byDistance = new Int16Array(count * count);
    this.#cheeseAt = new Int16Array(placeCount).fill(NONE);
    for (let cheese = 0; cheese < count; cheese++) this.#chart(cheese);
    this.spacing = this.#meanGap();
  }

  distance(place: number, cheese: number): number {
    return this.#distances[place * this.cheeseCount + cheese];
  }

  between(cheese: number, other: number): number {
    return this.distance(this.places[cheese], other);
  }

  /** The next place on a quickest path. */
  step(place: number, cheese: number): number {
    return this.#steps[place * this.cheeseCount + cheese];
  }

  /** The cheese nearest to `cheese` has rank 1, the next rank 2, and so on. */
  neighbor(cheese: number, rank: number): number {
    return this.#byDistance[cheese * this.cheeseCount + rank];
  }

  /** The nearest cheese that is left, the lowest on a tie, or NONE. */
  nearest(place: number, eaten: Eaten): number {
    const count = this.cheeseCount;
    const cheeseHere = this.#cheeseAt[place];
    if (cheeseHere !== NONE) {
      for (let rank = 0; rank < count; rank++) {
        const cheese = this.neighbor(cheeseHere, rank);
        if (!eaten[cheese]) return cheese;
      }
      return NONE;
    }
    let nearest = NONE;
    let least = FAR;
    for (let cheese = 0; cheese < count; cheese++) {
      if (eaten[cheese] || this.distance(place, cheese) >= least) continue;
      nearest = cheese;
      least = this.distance(place, cheese);
    }
    return nearest;
  }

  /** Up to `count` of the cheeses that are left, nearest first. */
  severalNearest(place: number, eaten: Eaten, count: number): number[] {
    const found: number[] = [];
    const cheeseHere = this.#cheeseAt[place];
    if (cheeseHere !== NONE) {
      for (let rank = 0; rank < this.cheeseCount && found.length < count; rank++) {
        const cheese = this.neighbor(cheeseHere, rank);
        if (!eaten[cheese]) found.push(cheese);
      }
      return found;
    }
    while (found.length < count) {
      const cheese = this.nearest(place, eaten);
      if (cheese === NONE) break;
      found.push(cheese);
      eaten[cheese] = 1;
    }
    for (const cheese of found) eaten[cheese] = 0;
    return found;
  }

  /** Which of the atlas's cheeses are not among these cells. */
  eatenBut(cheeseCells: readonly number[]): Eaten {
    const eaten = new Uint8Array(this.cheeseCount).fill(1);
    for (const cell of cheeseCells) {
      const place = this.region.placeOf(cell);
      if (place !== NONE && this.#cheeseAt[place] !== NONE) eaten[this.#cheeseAt[place]] = 0;
    }
    return eaten;
  }

  #meanGap(): number {
    if (this.cheeseCount < 2) return 1;
    let total = 0;
    for (let cheese = 0; cheese < this.cheeseCount; cheese++) {
      total += this.between(cheese, this.neighbor(cheese, 1));
    }
    return total / this.cheeseCount;
  }

  #chart(cheese: number): void {
    const { cheeseCount: count, places } = this;
    const { distances, steps } = this.region.waysTo(places[cheese]);
    for (let place = 0; place < distances.length; place++) {
      this.#distances[place * count + cheese] = distances[place];
      this.#steps[place * count + cheese] = steps[place];
    }
    const all = Array.from(places.keys());
    all.sort((a, b) => distances[places[a]] - distances[places[b]]);
    this.#byDistance.set(all, cheese * count);
    this.#cheeseAt[places[cheese]] = cheese;
  }
}
