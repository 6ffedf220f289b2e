import type { Maze } from "../graph/maze.js";
import type { Action } from "../rules/actions.js";
import type { GameState } from "../rules/game-state.js";
import { Player, type PlayerSkin } from "../rules/player.js";

/** Moves at random, but prefers cells that it has not visited yet. */
export class Random3 extends Player {
  /** Every cell that this bot has stood on in the current game. */
  visitedCells: Set<number>;

  constructor(name?: string, skin?: PlayerSkin) {
    super(name, skin);
    this.visitedCells = new Set();
  }

  /** Forgets any earlier game. */
  preprocessing(_maze: Maze, _gameState: GameState): void {
    this.visitedCells = new Set();
  }

  turn(maze: Maze, gameState: GameState): Action {
    this.visitedCells.add(gameState.playerLocations[this.name]);
    return this.findNextAction(maze, gameState);
  }

  /** Heads for an unvisited neighbor, or for any neighbor if all have been visited. */
  findNextAction(maze: Maze, gameState: GameState): Action {
    const here = gameState.playerLocations[this.name];
    const neighbors = maze.getNeighbors(here);
    const unvisited = neighbors.filter((cell) => !this.visitedCells.has(cell));
    const next = this.random.choice(unvisited.length > 0 ? unvisited : neighbors);
    return maze.locationsToAction(here, next);
  }
}
