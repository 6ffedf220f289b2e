import { type Action, type GameState, type Maze, Player } from "gridarena/pyrat";

export default class MyBot extends Player {
  /** The game calls this on each turn. It returns the rat's move. */
  turn(maze: Maze, gameState: GameState): Action {
    const here = gameState.playerLocations[this.name];

    // TODO: replace these two lines. Step to a random neighbor of here.
    const moves: Action[] = ["north", "south", "east", "west"];
    return this.random.choice(moves);
  }
}
