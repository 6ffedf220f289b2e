import { type Action, DistanceTable, type GameState, type Maze, Player } from "gridarena/pyrat";

const DEPTH = 3;
const BREADTH = 4;

/** Takes the first of the three cheeses that it can eat soonest, one after another. */
export default class Lookahead extends Player {
  private table!: DistanceTable;
  private target = -1;
  private cheeseLeft = 0;

  preprocessing(maze: Maze): void {
    this.table = new DistanceTable(maze);
  }

  turn(_maze: Maze, gameState: GameState): Action {
    const here = gameState.playerLocations[this.name];
    if (gameState.cheese.length !== this.cheeseLeft) {
      this.cheeseLeft = gameState.cheese.length;
      const inReach = gameState.cheese.filter((cell) => this.table.between(here, cell) < Infinity);
      this.target = this.bestRoute(here, inReach, DEPTH).first;
    }
    return this.table.actionTowards(here, this.target);
  }

  /** The quickest way to eat `depth` cheeses, trying only the nearest few at each step. */
  private bestRoute(
    from: number,
    cheese: number[],
    depth: number,
  ): { first: number; turns: number } {
    if (depth === 0 || cheese.length === 0) return { first: from, turns: 0 };
    const nearest = cheese
      .map((cell) => ({ cell, distance: this.table.between(from, cell) }))
      .sort((a, b) => a.distance - b.distance);
    let best = { first: from, turns: Infinity };
    for (const { cell, distance } of nearest.slice(0, BREADTH)) {
      const rest = cheese.filter((other) => other !== cell);
      const turns = distance + this.bestRoute(cell, rest, depth - 1).turns;
      if (turns < best.turns) best = { first: cell, turns };
    }
    return best;
  }
}
