/**
 * Plays a maze that is too large to solve. It walks towards the exit, and while the minotaur is
 * near, it weighs every line of play for a few turns ahead (expectimax).
 */
import {
  DIRECTIONS,
  type Direction,
  type Distances,
  distancesFrom,
  downhill,
  PathSearch,
  type Position,
  samePosition,
  WALL,
} from "../rules/grid.js";
import {
  aimsOnTurn,
  headingChoices,
  heroStep,
  MINOTAUR_OBSTACLES,
  minotaurStep,
} from "../rules/steps.js";
import type { Maze, Situation } from "../rules/types.js";

const TURNS_AHEAD = 9;
/** What a capture costs, in steps to the exit, to a hero who is making headway. */
const FULL_FEAR = 2 ** 14;
/** Turns without headway before the hero looks for another way, and fears half as much. */
const PATIENCE = 20;

export class BoundedSearch {
  readonly #maze: Maze;
  readonly #surroundings: PathSearch;
  readonly #direct: Distances;
  /** Steps to the exit by the way that the hero has chosen. */
  #route: Distances;
  #nearestByRoute = Infinity;
  #nearestEver = Infinity;
  #lastHeadway = 0;
  #fear = FULL_FEAR;
  /** These three belong to one move's search. */
  readonly #known = new Map<number, number>();
  #horizon = 0;
  #costOfCapture = 0;

  constructor(maze: Maze) {
    this.#maze = maze;
    this.#surroundings = new PathSearch(maze.grid, MINOTAUR_OBSTACLES);
    this.#direct = distancesFrom(maze.grid, maze.exit);
    this.#route = this.#direct;
  }

  bestMove(situation: Situation): Direction {
    const { hero, turn } = situation;
    this.#reviewRoute(situation);
    if (this.#fear < 1) return downhill(this.#direct, hero)[0];
    if (!this.#isNear(situation)) return downhill(this.#route, hero)[0];
    this.#known.clear();
    this.#horizon = turn + TURNS_AHEAD;
    this.#costOfCapture = this.#route(hero) + this.#fear;
    const costs = DIRECTIONS.map((direction) => this.#costOfStep(situation, direction));
    return DIRECTIONS[costs.indexOf(Math.min(...costs))];
  }

  /** A short search cannot see a long way round, and left to itself would wait for ever. */
  #reviewRoute({ hero, minotaur, turn }: Situation): void {
    if (this.#direct(hero) < this.#nearestEver) {
      this.#nearestEver = this.#direct(hero);
      this.#fear = FULL_FEAR;
    }
    if (this.#route(hero) < this.#nearestByRoute) {
      this.#nearestByRoute = this.#route(hero);
      this.#lastHeadway = turn;
    }
    if (turn - this.#lastHeadway < PATIENCE && this.#route(hero) < Infinity) return;
    const detour = distancesFrom(withWallAt(this.#maze.grid, minotaur), this.#maze.exit);
    this.#route = detour(hero) < Infinity ? detour : this.#direct;
    this.#nearestByRoute = this.#route(hero);
    this.#lastHeadway = turn;
    this.#fear /= 2;
  }

  /** Whether the two could meet within the turns that are searched. */
  #isNear({ hero, minotaur }: Situation): boolean {
    const reach = 2 * TURNS_AHEAD;
    return this.#surroundings.from(hero, (_, steps) => steps >= reach)(minotaur) <= reach;
  }

  #costOfStep(before: Situation, direction: Direction): number {
    const { grid, level, exit } = this.#maze;
    const hero = heroStep(grid, before.hero, direction);
    const turn = before.turn + 1;
    if (samePosition(hero, exit)) return 0;
    if (samePosition(hero, before.minotaur)) return this.#costOfCapture;

    const choices = aimsOnTurn(turn) ? headingChoices(grid, level, before.minotaur, hero) : [];
    const headings = choices.length > 0 ? choices : [before.heading];
    let total = 0;
    for (const heading of headings) {
      const minotaur = minotaurStep(grid, before.minotaur, heading);
      total += this.#costOf({ hero, minotaur, heading, turn });
    }
    return 1 + total / headings.length;
  }

  #costOf(situation: Situation): number {
    const { hero, minotaur, turn } = situation;
    if (samePosition(hero, minotaur)) return this.#costOfCapture;
    // The route knows no way from the cell that it avoids, nor from those behind it.
    if (turn === this.#horizon) return Math.min(this.#route(hero), this.#costOfCapture);
    const key = keyOf(situation);
    let cost = this.#known.get(key);
    cost ??= Math.min(...DIRECTIONS.map((direction) => this.#costOfStep(situation, direction)));
    this.#known.set(key, cost);
    return cost;
  }
}

/** No two situations of one search share a key, because nobody walks this far in one. */
function keyOf({ hero, minotaur, heading, turn }: Situation): number {
  const span = 2 * TURNS_AHEAD + 1;
  const parts = [hero.row, hero.col, minotaur.row, minotaur.col, turn];
  return parts.reduce(
    (key, part) => key * span + (part % span),
    DIRECTIONS.indexOf(heading ?? "up"),
  );
}

function withWallAt(grid: readonly string[], { row, col }: Position): string[] {
  return grid.with(row, grid[row].slice(0, col) + WALL + grid[row].slice(col + 1));
}
