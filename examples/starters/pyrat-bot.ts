import { type Action, type GameState, type Maze, Player } from "gridarena/pyrat";

export default class MyBot extends Player {
  /** Called once, before the first turn: the place for slow planning. */
  preprocessing(maze: Maze, gameState: GameState): void {}

  /** Called on each turn, except in mud. Returns "north", "south", "east", "west" or "nothing". */
  turn(maze: Maze, gameState: GameState): Action {
    const here = gameState.playerLocations[this.name];
    const neighbors = maze.getNeighbors(here);
    // Takes cheese that is one step away, and otherwise wanders. Can you look further?
    const withCheese = neighbors.filter((cell) => gameState.cheese.includes(cell));
    const next = this.random.choice(withCheese.length > 0 ? withCheese : neighbors);
    return maze.locationsToAction(here, next);
  }
}
