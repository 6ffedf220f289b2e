import TinyQueue from "tinyqueue";
import type { Maze } from "../graph/maze.js";
import { explore, pathTo, type Visit } from "../graph/paths.js";

/** Distances from one cell. It searches only as far as it is asked, so the maze's size costs nothing. */
export class Ruler {
  readonly origin: number;
  readonly #maze: Maze;
  readonly #visits = new Map<number, Visit>();
  readonly #search: Iterator<Visit, undefined>;
  #reach = 0;

  constructor(maze: Maze, origin: number) {
    this.origin = origin;
    this.#maze = maze;
    this.#search = explore(maze, origin);
  }

  /** In turns. A cell that is further than `limit` may be given as Infinity. */
  to(cell: number, limit = Infinity): number {
    while (!this.#visits.has(cell) && this.#reach <= limit) {
      const visit = this.#search.next().value;
      if (!visit) break;
      this.#visits.set(visit.cell, visit);
      this.#reach = visit.distance;
    }
    return this.#visits.get(cell)?.distance ?? Infinity;
  }

  /** Whether the step from one cell to its neighbor lies on a quickest way to the origin. */
  leadsHere(from: number, to: number): boolean {
    const distance = this.to(from);
    return this.to(to, distance) + this.#maze.getWeight(from, to) === distance;
  }

  /** A quickest way to the origin, both ends included. */
  wayFrom(cell: number): number[] {
    this.to(cell);
    const visit = this.#visits.get(cell);
    return visit ? pathTo(visit).reverse() : [];
  }

  /**
   * The cheese that best explains a walk of `turns` from the origin to `cell`: the one for which the
   * walk lost the fewest turns, and the nearest on a tie. This is Dijkstra's algorithm, in which a
   * step costs only the turns that it loses against the quickest way from the origin.
   */
  likeliestGoal(cheese: ReadonlySet<number>, cell: number, turns: number): Goal | undefined {
    const settled = new Set<number>();
    const frontier = new TinyQueue(
      [{ cell, turns, lost: turns - this.to(cell) }],
      (a, b) => a.lost - b.lost || a.turns - b.turns || a.cell - b.cell,
    );
    for (let goal = frontier.pop(); goal; goal = frontier.pop()) {
      if (cheese.has(goal.cell)) return goal;
      if (settled.has(goal.cell)) continue;
      settled.add(goal.cell);
      for (const next of this.#maze.getNeighbors(goal.cell)) {
        if (settled.has(next)) continue;
        const total = goal.turns + this.#maze.getWeight(goal.cell, next);
        frontier.push({ cell: next, turns: total, lost: total - this.to(next) });
      }
    }
    return undefined;
  }
}

export interface Goal {
  readonly cell: number;
  /** The turns that the walk lost, if it was meant for this cheese. */
  readonly lost: number;
}

export function nearestCheese(
  maze: Maze,
  cheese: ReadonlySet<number>,
  from: number,
): Visit | undefined {
  for (const visit of explore(maze, from)) if (cheese.has(visit.cell)) return visit;
  return undefined;
}
