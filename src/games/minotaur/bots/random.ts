import { DIRECTIONS, neighbor, tileAt, WALL } from "../rules/grid.js";
import { Player } from "../rules/player.js";
import type { Action, Maze, View } from "../rules/types.js";

/** Steps in any direction that is not a wall. */
export class RandomBot extends Player {
  turn(maze: Maze, view: View): Action {
    const open = DIRECTIONS.filter(
      (direction) => tileAt(maze.grid, neighbor(view.hero, direction)) !== WALL,
    );
    return this.random.choice(open);
  }
}
