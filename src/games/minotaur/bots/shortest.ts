import { type Distances, distancesFrom, downhill } from "../rules/grid.js";
import { Player } from "../rules/player.js";
import type { Action, Maze, View } from "../rules/types.js";

/** Walks a shortest path to the exit, and never looks at the minotaur. */
export class ShortestBot extends Player {
  private stepsToExit!: Distances;

  preprocessing(maze: Maze): void {
    this.stepsToExit = distancesFrom(maze.grid, maze.exit);
  }

  turn(_maze: Maze, view: View): Action {
    return downhill(this.stepsToExit, view.hero)[0];
  }
}
