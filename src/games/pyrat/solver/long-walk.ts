import type { Maze } from "../graph/maze.js";
import { explore, pathTo, type Visit } from "../graph/paths.js";

const CELLS_PER_TURN = 4000;

/**
 * A walk to the nearest cheese, however far that is. The search is spread over as many turns as it
 * needs, during which the rat stands still.
 */
export class LongWalk {
  readonly #search: Iterator<Visit, undefined>;
  /** The cells still to walk through, the cheese first and the rat's own cell last. */
  #route?: number[];

  constructor(maze: Maze, start: number) {
    this.#search = explore(maze, start);
  }

  /** The cell to be on next, or undefined once the walk has lost its point. */
  next(here: number, cheese: readonly number[]): number | undefined {
    this.#route ??= this.#searchOn(new Set(cheese));
    const route = this.#route;
    if (!route || route.length === 0) return here;
    if (route.at(-2) === here) route.pop();
    return route.at(-1) === here && cheese.includes(route[0]) ? route.at(-2) : undefined;
  }

  /** An empty route means that no cheese is in reach, and none that the search goes on. */
  #searchOn(cheese: ReadonlySet<number>): number[] | undefined {
    for (let searched = 0; searched < CELLS_PER_TURN; searched++) {
      const visit = this.#search.next().value;
      if (!visit) return [];
      if (cheese.has(visit.cell)) return pathTo(visit).reverse();
    }
    return undefined;
  }
}
