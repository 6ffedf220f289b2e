import type { Maze } from "../graph/maze.js";
import { pathToNearest } from "../graph/paths.js";
import type { Action } from "../rules/actions.js";
import type { GameState } from "../rules/game-state.js";
import { Player } from "../rules/player.js";

/** Heads for the nearest cheese, mud counted. */
export class Greedy extends Player {
  /** The cells still to walk through, the cheese first and the next step last. */
  private route: number[] = [];

  turn(maze: Maze, gameState: GameState): Action {
    const here = gameState.playerLocations[this.name];
    // Walking towards the nearest cheese keeps it the nearest, so a route holds until it is eaten.
    if (this.route.pop() !== here || !gameState.cheese.includes(this.route[0])) {
      this.route = pathToNearest(maze, here, gameState.cheese).reverse();
      this.route.pop();
    }
    return maze.locationsToAction(here, this.route.at(-1) ?? here);
  }
}
