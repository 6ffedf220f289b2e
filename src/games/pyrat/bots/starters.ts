/** What `gridarena new pyrat` writes. */
import type { Starters } from "../../../catalogue/bot-kit.js";

export const STARTERS: Starters = {
  ts: (
    className,
  ) => `import { type Action, type GameState, type Maze, Player } from "gridarena/pyrat";

export default class ${className} extends Player {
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
`,

  js: (className) => `import { Player } from "gridarena/pyrat";

export default class ${className} extends Player {
  /** Called once, before the first turn: the place for slow planning. */
  preprocessing(maze, gameState) {}

  /** Called on each turn, except in mud. Returns "north", "south", "east", "west" or "nothing". */
  turn(maze, gameState) {
    const here = gameState.playerLocations[this.name];
    const neighbors = maze.getNeighbors(here);
    // Takes cheese that is one step away, and otherwise wanders. Can you look further?
    const withCheese = neighbors.filter((cell) => gameState.cheese.includes(cell));
    const next = this.random.choice(withCheese.length > 0 ? withCheese : neighbors);
    return maze.locationsToAction(here, next);
  }
}
`,

  py: (className) => `import random

from pyrat import Action, GameState, Maze, Player


class ${className}(Player):
    def preprocessing(self, maze: Maze, game_state: GameState) -> None:
        """Called once, before the first turn: the place for slow planning."""

    def turn(self, maze: Maze, game_state: GameState) -> Action:
        """Called on each turn, except in mud. Returns Action.NORTH, say."""
        here = game_state.player_locations[self.get_name()]
        neighbors = maze.get_neighbors(here)
        # Takes cheese that is one step away, and otherwise wanders. Can you look further?
        with_cheese = [cell for cell in neighbors if cell in game_state.cheese]
        return maze.locations_to_action(here, random.choice(with_cheese or neighbors))
`,
};
