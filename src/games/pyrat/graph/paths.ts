/** Path-finding for bots. A distance is a number of turns, mud counted. */
import TinyQueue from "tinyqueue";
import type { Action } from "../rules/actions.js";
import type { Graph } from "./graph.js";
import type { Maze } from "./maze.js";

/** A cell, with a quickest way to it. */
export interface Visit {
  readonly cell: number;
  readonly distance: number;
  readonly previous?: Visit;
}

/**
 * Dijkstra's algorithm: each cell that can be reached, nearest first and lowest first on a tie.
 * It explores only as far as the caller reads.
 */
export function* explore(maze: Graph, from: number): Generator<Visit, undefined> {
  const settled = new Set<number>();
  const frontier = new TinyQueue<Visit>(
    [{ cell: from, distance: 0 }],
    (a, b) => a.distance - b.distance || a.cell - b.cell,
  );
  for (let visit = frontier.pop(); visit; visit = frontier.pop()) {
    const { cell, distance } = visit;
    if (settled.has(cell)) continue;
    settled.add(cell);
    yield visit;
    for (const next of maze.getNeighbors(cell)) {
      if (settled.has(next)) continue;
      const step = maze.getWeight(cell, next);
      frontier.push({ cell: next, distance: distance + step, previous: visit });
    }
  }
}

export function pathTo(last: Visit): number[] {
  const path: number[] = [];
  for (let visit: Visit | undefined = last; visit; visit = visit.previous) path.push(visit.cell);
  return path.reverse();
}

/**
 * The cells of a quickest path to any of `targets`, both ends included. Among equally near targets
 * it takes the lowest cell. The path is empty if none can be reached.
 */
export function pathToNearest(maze: Graph, from: number, targets: Iterable<number>): number[] {
  const wanted = new Set(targets);
  for (const visit of explore(maze, from)) {
    if (wanted.has(visit.cell)) return pathTo(visit);
  }
  return [];
}

/** The cells of a quickest path, both ends included. It is empty if there is no path. */
export function shortestPath(maze: Graph, from: number, to: number): number[] {
  return pathToNearest(maze, from, [to]);
}

/** The distance to each cell that can be reached, nearest first. */
export function distancesFrom(maze: Graph, from: number): Map<number, number> {
  const distances = new Map<number, number>();
  for (const { cell, distance } of explore(maze, from)) distances.set(cell, distance);
  return distances;
}

/**
 * Distances between any two cells. The first question about a destination searches the maze, and
 * later ones are looked up, so the maze must not change in between.
 */
export class DistanceTable {
  readonly #maze: Maze;
  readonly #byDestination = new Map<number, Float64Array>();

  constructor(maze: Maze) {
    this.#maze = maze;
  }

  /** Infinity if there is no path. */
  between(from: number, to: number): number {
    const distances = this.#byDestination.get(to) ?? this.#measure(to);
    return distances[from] ?? Infinity;
  }

  /** The first move of a quickest path: "nothing" if there is no path, or no way left to go. */
  actionTowards(from: number, to: number): Action {
    const distance = this.between(from, to);
    if (distance === Infinity) return "nothing";
    const next = this.#maze
      .getNeighbors(from)
      .find((cell) => this.#maze.getWeight(from, cell) + this.between(cell, to) === distance);
    return this.#maze.locationsToAction(from, next ?? from);
  }

  /** A maze's passages are two-way, so the distances from a cell are also those to it. */
  #measure(to: number): Float64Array {
    if (!this.#maze.hasVertex(to)) return new Float64Array();
    const distances = new Float64Array(this.#maze.width * this.#maze.height).fill(Infinity);
    for (const { cell, distance } of explore(this.#maze, to)) distances[cell] = distance;
    this.#byDestination.set(to, distances);
    return distances;
  }
}
