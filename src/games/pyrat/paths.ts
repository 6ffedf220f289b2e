import TinyQueue from "tinyqueue";
import type { Graph } from "./graph.js";

interface Visit {
  readonly cell: number;
  readonly distance: number;
  readonly previous?: Visit;
}

/**
 * The quickest path to any of `targets`, both ends included, by Dijkstra's algorithm. Among equally
 * near targets it takes the lowest cell. The path is empty if none can be reached.
 */
export function pathToNearest(maze: Graph, from: number, targets: ReadonlySet<number>): number[] {
  const settled = new Set<number>();
  const frontier = new TinyQueue<Visit>(
    [{ cell: from, distance: 0 }],
    (a, b) => a.distance - b.distance || a.cell - b.cell,
  );
  for (let visit = frontier.pop(); visit; visit = frontier.pop()) {
    const { cell, distance } = visit;
    if (targets.has(cell)) return pathTo(visit);
    if (settled.has(cell)) continue;
    settled.add(cell);
    for (const next of maze.getNeighbors(cell)) {
      if (!settled.has(next))
        frontier.push({
          cell: next,
          distance: distance + maze.getWeight(cell, next),
          previous: visit,
        });
    }
  }
  return [];
}

function pathTo(last: Visit): number[] {
  const path: number[] = [];
  for (let visit: Visit | undefined = last; visit; visit = visit.previous) path.push(visit.cell);
  return path.reverse();
}
