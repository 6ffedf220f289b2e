/** The solver's work, for the worker. */

import type { Maze, Situation } from "../../../games/minotaur/rules/types.js";
import { type Advice, adviser } from "../../../games/minotaur/solver/advice.js";
import type { Puzzle } from "../../../games/minotaur/solver/model.js";
import { type Solution, solveMaze } from "../../../games/minotaur/solver/solution.js";

/** A maze is solved once, however many moves are asked about. */
let solved: { readonly maze: string; advise(situation: Situation): Advice } | undefined;

export function minotaurAdvice({ maze, view }: { maze: Maze; view: Situation }): Advice {
  const key = JSON.stringify(maze);
  if (solved?.maze !== key) solved = { maze: key, advise: adviser(maze) };
  return solved.advise(view);
}

export type MazeOdds = Pick<Solution, "escapeProbability" | "blindEscapeProbability" | "exact">;

/** Null for a maze that is too large to solve. */
export function mazeOdds(puzzle: Puzzle): MazeOdds | null {
  const solution = solveMaze(puzzle);
  if (!solution) return null;
  const { escapeProbability, blindEscapeProbability, exact } = solution;
  return { escapeProbability, blindEscapeProbability, exact };
}
