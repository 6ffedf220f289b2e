import { draw } from "gridarena";
import { type Action, type GameState, type Maze, Player } from "gridarena/pyrat";

export default class MyBot extends Player {
  /** Each game has a new bot, so this starts empty. */
  visited = new Set<number>();

  turn(maze: Maze, gameState: GameState): Action {
    const here = gameState.playerLocations[this.name];

    // TODO: replace these two lines with your code from exercise 1.
    // Then remember here, and prefer a neighbor that is new.
    const moves: Action[] = ["north", "south", "east", "west"];
    return this.random.choice(moves);
  }
}
