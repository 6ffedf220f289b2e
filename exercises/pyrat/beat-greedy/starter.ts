import { type Action, type GameState, type Maze, Player } from "gridarena/pyrat";

/** For each cell, how many turns the quickest path to it takes. */
function distancesFrom(maze: Maze, start: number): Record<number, number> {
  const distance: Record<number, number> = { [start]: 0 };

  // TODO: copy your code from the last exercise here.

  return distance;
}

/** The item with the lowest cost. */
function lowest<Item>(items: readonly Item[], cost: (item: Item) => number): Item {
  const costs = items.map(cost);
  return items[costs.indexOf(Math.min(...costs))];
}

export default class MyBot extends Player {
  maze!: Maze;
  /** turns[cheese][cell] is the distance between the two. */
  turns: Record<number, Record<number, number>> = {};

  preprocessing(maze: Maze, gameState: GameState): void {
    this.maze = maze;
    for (const cheese of gameState.cheese) {
      this.turns[cheese] = distancesFrom(maze, cheese);
    }
  }

  turn(maze: Maze, gameState: GameState): Action {
    const here = gameState.playerLocations[this.name];
    const [opponent] = gameState.getPlayers().filter((name) => name !== this.name);
    const there = gameState.playerLocations[opponent];
    const cheese = this.choose(here, there, gameState.cheese);
    return maze.locationsToAction(here, this.nextCell(here, cheese));
  }

  /** The cheese to go for, when the opponent is on the cell there. */
  choose(here: number, there: number, cheeses: readonly number[]): number {
    // TODO: this is just what greedy does. Do better.
    return this.nearest(here, cheeses);
  }

  nearest(cell: number, cheeses: readonly number[]): number {
    return lowest(cheeses, (cheese) => this.turns[cheese][cell] ?? 0);
  }

  /** The first step of a quickest path from cell to cheese. */
  nextCell(cell: number, cheese: number): number {
    const turns = this.turns[cheese];
    if (!(cell in turns)) throw new Error("distancesFrom has not found every cell");
    const cost = (step: number) => this.maze.getWeight(cell, step) + turns[step];
    return lowest(this.maze.getNeighbors(cell), cost);
  }
}
