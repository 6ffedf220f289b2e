/** Hints for a human, in any front end. */
import type { Direction } from "../rules/grid.js";
import type { Maze, Situation } from "../rules/types.js";
import { BoundedSearch } from "./search.js";
import { type Solution, solveMaze } from "./solution.js";

export interface Advice {
  readonly best: Direction;
  /** The chance to escape after each move. Null in a maze that is too large to solve. */
  readonly odds: Readonly<Record<Direction, number>> | null;
}

/** The maze is solved when the first advice is asked for, and not before. */
export function adviser(maze: Maze): (situation: Situation) => Advice {
  let solution: Solution | null | undefined;
  let search: BoundedSearch | undefined;
  return (situation) => {
    if (solution === undefined) solution = solveMaze(maze);
    if (solution) return { best: solution.bestMove(situation), odds: solution.moveOdds(situation) };
    search ??= new BoundedSearch(maze);
    return { best: search.bestMove(situation), odds: null };
  };
}
