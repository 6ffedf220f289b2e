import { type Action, type GameState, type Maze, Player } from "gridarena/pyrat";

/** For each cell, how many turns the quickest path to it takes. */
function distancesFrom(maze: Maze, start: number): Record<number, number> {
  const distance: Record<number, number> = { [start]: 0 };

  // TODO: copy your Dijkstra's algorithm here.

  return distance;
}

/** The item with the lowest cost. */
function lowest<Item>(items: readonly Item[], cost: (item: Item) => number): Item {
  const costs = items.map(cost);
  return items[costs.indexOf(Math.min(...costs))];
}

/** Every order of the cells. */
function permutations(cells: readonly number[]): number[][] {
  if (cells.length === 0) return [[]];
  return cells.flatMap((first) => {
    const others = cells.filter((cell) => cell !== first);
    return permutations(others).map((rest) => [first, ...rest]);
  });
}

export default class MyBot extends Player {
  maze!: Maze;
  /** turns[cheese][cell] is the distance between the two. */
  turns: Record<number, Record<number, number>> = {};
  order: number[] = [];

  preprocessing(maze: Maze, gameState: GameState): void {
    const here = gameState.playerLocations[this.name];
    this.maze = maze;
    for (const cheese of gameState.cheese) {
      this.turns[cheese] = distancesFrom(maze, cheese);
    }

    // TODO: find the order that takes the fewest turns from here.
    this.order = [...gameState.cheese];
  }

  turn(maze: Maze, gameState: GameState): Action {
    const here = gameState.playerLocations[this.name];
    const left = this.order.filter((cell) => gameState.cheese.includes(cell));
    return maze.locationsToAction(here, this.nextCell(here, left[0]));
  }

  /** The first step of a quickest path from cell to cheese. */
  nextCell(cell: number, cheese: number): number {
    const turns = this.turns[cheese];
    if (!(cell in turns)) throw new Error("distancesFrom has not found every cell");
    const cost = (step: number) => this.maze.getWeight(cell, step) + turns[step];
    return lowest(this.maze.getNeighbors(cell), cost);
  }
}
