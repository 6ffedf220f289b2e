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
} from "../grid.js";
import {
  aimsOnTurn,
  headingChoices,
  heroStep,
  MINOTAUR_OBSTACLES,
  minotaurStep,
} from "../rules.js";
import type { Maze, Situation } from "../types.js";

const TURNS_AHEAD = 12;
/** Costs are in steps to the exit. */
const COST_OF_CAPTURE = 100_000;
const COST_OF_VISIT = 1;

export class BoundedSearch {
  readonly #maze: Maze;
  readonly #surroundings: PathSearch;
  #stepsToExit: Distances;
  readonly #visits = new Map<number, number>();
  readonly #known = new Map<string, number>();
  #horizon = 0;

  constructor(maze: Maze) {
    this.#maze = maze;
    this.#stepsToExit = distancesFrom(maze.grid, maze.exit);
    this.#surroundings = new PathSearch(maze.grid, MINOTAUR_OBSTACLES);
  }

  bestMove(situation: Situation): Direction {
    const { hero, turn } = situation;
    if (!this.#isNear(situation)) return downhill(this.#stepsToExit, hero)[0];
    // A cell grows dearer with each visit, or a hero who is blocked would pace there for ever.
    this.#visits.set(this.#key(hero), (this.#visits.get(this.#key(hero)) ?? 0) + 1);
    this.#known.clear();
    this.#horizon = turn + TURNS_AHEAD;
    const costs = DIRECTIONS.map((direction) => this.#costOfStep(situation, direction));
    return DIRECTIONS[costs.indexOf(Math.min(...costs))];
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
    if (samePosition(hero, before.minotaur)) return COST_OF_CAPTURE;

    const choices = aimsOnTurn(turn) ? headingChoices(grid, level, before.minotaur, hero) : [];
    const headings = choices.length > 0 ? choices : [before.heading];
    let total = 0;
    for (const heading of headings) {
      const minotaur = minotaurStep(grid, before.minotaur, heading);
      total += this.#costOf({ hero, minotaur, heading, turn });
    }
    return 1 + COST_OF_VISIT * (this.#visits.get(this.#key(hero)) ?? 0) + total / headings.length;
  }

  #costOf(situation: Situation): number {
    const { hero, minotaur, heading, turn } = situation;
    if (samePosition(hero, minotaur)) return COST_OF_CAPTURE;
    if (turn === this.#horizon) return this.#stepsToExit(hero);
    const key = `${this.#key(hero)} ${this.#key(minotaur)} ${heading} ${turn}`;
    let cost = this.#known.get(key);
    cost ??= Math.min(...DIRECTIONS.map((direction) => this.#costOfStep(situation, direction)));
    this.#known.set(key, cost);
    return cost;
  }

  #key({ row, col }: Position): number {
    return row * this.#maze.cols + col;
  }
}
