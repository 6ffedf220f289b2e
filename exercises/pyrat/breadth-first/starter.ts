import { draw } from "gridarena";
import { type Action, type GameState, type Maze, Player } from "gridarena/pyrat";

/** For each cell, the cell before it on a shortest path. */
function search(maze: Maze, start: number): Map<number, number> {
  const cameFrom = new Map([[start, start]]);
  const queue = [start];

  // TODO: explore the cells in the queue, until none is left.

  return cameFrom;
}

/** The cells to step on, from the first step to the goal. */
function pathTo(goal: number, cameFrom: Map<number, number>): number[] {
  const before = cameFrom.get(goal);
  if (before === undefined) throw new Error(`the search never found ${goal}`);
  return before === goal ? [] : [...pathTo(before, cameFrom), goal];
}

export default class MyBot extends Player {
  path: number[] = [];

  preprocessing(maze: Maze, gameState: GameState): void {
    const here = gameState.playerLocations[this.name];
    this.path = pathTo(gameState.cheese[0], search(maze, here));
  }

  turn(maze: Maze, gameState: GameState): Action {
    const here = gameState.playerLocations[this.name];
    draw([here, ...this.path], { path: true });
    return maze.locationsToAction(here, this.path.shift() ?? here);
  }
}
