import type { Maze } from "../graph/maze.js";
import type { GameState } from "../rules/game-state.js";
import { Random3 } from "./random3.js";

/** Plays as Random3, after deleting the dead ends that hold no cheese from its own maze. */
export class Random4 extends Random3 {
  preprocessing(maze: Maze, gameState: GameState): void {
    super.preprocessing(maze, gameState);
    this.removeDeadEnds(maze, [gameState.playerLocations[this.name], ...gameState.cheese]);
  }

  removeDeadEnds(maze: Maze, cellsToKeep: readonly number[]): void {
    const keep = new Set(cellsToKeep);
    const toCheck = maze.getVertices();
    for (const cell of toCheck) {
      if (keep.has(cell) || !maze.iExists(cell)) continue;
      const neighbors = maze.getNeighbors(cell);
      // The last two cells of a part with no cheese stay, so the bot always has a way to go.
      if (neighbors.length !== 1 || maze.getNeighbors(neighbors[0]).length === 1) continue;
      maze.removeVertex(cell);
      // Its neighbor may have become a dead end in its turn.
      toCheck.push(neighbors[0]);
    }
  }
}
