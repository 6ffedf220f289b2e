import type { Maze } from "../graph/maze.js";
import type { Action } from "../rules/actions.js";
import type { GameState } from "../rules/game-state.js";
import { Player } from "../rules/player.js";

/** Moves to any open neighbor, whatever the mud. */
export class Random2 extends Player {
  turn(maze: Maze, gameState: GameState): Action {
    return this.findNextAction(maze, gameState);
  }

  findNextAction(maze: Maze, gameState: GameState): Action {
    const here = gameState.playerLocations[this.name];
    return maze.locationsToAction(here, this.random.choice(maze.getNeighbors(here)));
  }
}
