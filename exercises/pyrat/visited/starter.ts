import { draw } from "gridarena";
import { type Action, type GameState, type Maze, Player } from "gridarena/pyrat";

export default class MyBot extends Player {
  /** Each game has a new bot, so this starts empty. */
  visited = new Set<number>();

  turn(maze: Maze, gameState: GameState): Action {
    const here = gameState.playerLocations[this.name];
    const neighbors = maze.getNeighbors(here);

    // TODO: remember here, and prefer a neighbor that is new.
    const target = this.random.choice(neighbors);
    return maze.locationsToAction(here, target);
  }
}
