import { Player } from "../rules/player.js";
import type { Action, Maze, View } from "../rules/types.js";
import type { Puzzle } from "../solver/model.js";
import { BoundedSearch } from "../solver/search.js";
import { type Solution, solveMaze } from "../solver/solution.js";

/** A batch often plays one maze many times. A solution depends on nothing else, so it is kept. */
let lastSolved: (Puzzle & { readonly solution: Solution | null }) | undefined;

/** Plays perfectly, or in a maze that is too large to solve, searches a few turns ahead. */
export class ChampionBot extends Player {
  private guide!: Pick<Solution, "bestMove">;

  preprocessing(maze: Maze, view: View): void {
    const solution = solutionOf(maze);
    // The first answer is the slow one, and this is the time for it.
    solution?.bestMove(view);
    this.guide = solution ?? new BoundedSearch(maze);
  }

  turn(_maze: Maze, view: View): Action {
    return this.guide.bestMove(view);
  }
}

function solutionOf({ grid, level }: Maze): Solution | null {
  if (lastSolved?.level !== level || !sameRows(lastSolved.grid, grid)) {
    lastSolved = { grid: [...grid], level, solution: solveMaze({ grid, level }) };
  }
  return lastSolved.solution;
}

function sameRows(a: readonly string[], b: readonly string[]): boolean {
  return a.length === b.length && a.every((row, index) => row === b[index]);
}
