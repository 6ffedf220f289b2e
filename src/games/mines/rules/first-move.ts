/**
 * The safe first move. A board's mines and spares are the start of one uniform shuffle of its
 * cells, and the game is played on the first of them that lie outside the protected zone. So every
 * layout that spares the zone is equally likely, which the odds of a position rely on.
 */
import type { Size } from "../../../core/values/checks.js";
import { cellsAround } from "./geometry.js";
import type { Board, FirstMove } from "./types.js";

/** The most cells that a first move can protect, which is how many spares a board needs. */
export function sparesNeeded({ width, height }: Size, first: FirstMove): number {
  if (first === "opening") return Math.min(width, 3) * Math.min(height, 3);
  return first === "safe" ? 1 : 0;
}

/** The mines, once the first opening at `cell` has pushed aside any that were in its way. */
export function minesAfterFirstMove(board: Board, cell: number): readonly number[] {
  if (board.first === "any") return board.mines;
  const zone = board.first === "safe" ? [cell] : [cell, ...cellsAround(board, cell)];
  if (!zone.some((other) => board.mines.includes(other))) return board.mines;
  const candidates = board.mines.concat(board.spares).filter((other) => !zone.includes(other));
  return candidates.slice(0, board.mines.length);
}
