import TinyQueue from "tinyqueue";
import { NONE, SIDE_COUNT, WALL } from "../graph/geometry.js";
import type { Passages } from "../graph/passages.js";

export interface Goal {
  readonly cell: number;
  /** The turns that a walk lost, if it was meant for this cheese. */
  readonly lost: number;
}

/**
 * Distances from one cell, by Dijkstra's algorithm. It searches only as far as it is asked, so the
 * maze's size costs nothing. A batch waits for it, so it works on the engine's own passages.
 */
export class Ruler {
  readonly origin: number;
  readonly #passages: Passages;
  /** Nearest first. */
  readonly #distances = new Map<number, number>();
  /** Each entry is a distance and a cell in one number, so that the nearest and lowest comes first. */
  readonly #frontier: TinyQueue<number>;
  #reach = 0;

  constructor(passages: Passages, origin: number) {
    this.origin = origin;
    this.#passages = passages;
    this.#frontier = new TinyQueue([origin]);
  }

  /** In turns. A cell that is further than `limit` may be given as Infinity. */
  to(cell: number, limit = Infinity): number {
    while (!this.#distances.has(cell) && this.#reach <= limit && this.#settleNext() !== NONE);
    return this.#distances.get(cell) ?? Infinity;
  }

  /** The nearest of `cells`, and the lowest on a tie, if any can be reached. */
  nearest(cells: ReadonlySet<number>): number | undefined {
    for (const cell of this.#distances.keys()) if (cells.has(cell)) return cell;
    for (let cell = this.#settleNext(); cell !== NONE; cell = this.#settleNext()) {
      if (cells.has(cell)) return cell;
    }
    return undefined;
  }

  /** Whether the step from one cell to its neighbor lies on a quickest way to the origin. */
  leadsHere(from: number, to: number): boolean {
    const rest = this.to(from) - this.#passages.weightBetween(from, to);
    return this.#distances.get(to) === rest;
  }

  /** A quickest way to the origin, both ends included. */
  wayFrom(start: number): number[] {
    const way: number[] = [];
    for (let cell: number | undefined = start; cell !== undefined; ) {
      const from: number = cell;
      way.push(from);
      cell = this.#passages.neighbors(from).find((next) => this.leadsHere(from, next));
    }
    return way;
  }

  /**
   * The cheese that best explains a walk of `turns` from the origin to `cell`: the one for which the
   * walk lost the fewest turns, and the nearest on a tie. In this search, a step costs only the
   * turns that it loses against the quickest way from the origin.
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
      for (const next of this.#passages.neighbors(goal.cell)) {
        if (settled.has(next)) continue;
        const total = goal.turns + this.#passages.weightBetween(goal.cell, next);
        frontier.push({ cell: next, turns: total, lost: total - this.to(next) });
      }
    }
    return undefined;
  }

  /** Measures one more cell, and returns it. NONE if there is no more to reach. */
  #settleNext(): number {
    const passages = this.#passages;
    const { cellCount, grid } = passages;
    for (let entry = this.#frontier.pop(); entry !== undefined; entry = this.#frontier.pop()) {
      const cell = entry % cellCount;
      if (this.#distances.has(cell)) continue;
      this.#reach = (entry - cell) / cellCount;
      this.#distances.set(cell, this.#reach);
      for (let side = 0; side < SIDE_COUNT; side++) {
        const weight = passages.weight(cell, side);
        if (weight === WALL) continue;
        const next = grid.beyond(cell, side);
        if (!this.#distances.has(next))
          this.#frontier.push((this.#reach + weight) * cellCount + next);
      }
      return cell;
    }
    return NONE;
  }
}
