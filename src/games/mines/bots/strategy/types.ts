/** Figures that differ by less are equal, so rounding cannot choose a move. */
export const TOLERANCE = 1e-9;

export interface Guess {
  readonly cell: number;
  readonly reason: "safest" | "fifty-fifty" | "pocket" | "look-ahead" | "endgame";
  /** What decided it: the chance of getting through a search, the look-ahead's score, or its safety. */
  readonly figure: number;
  /** The cells that were weighed, if not all were. Of equally safe cells, one of these is named. */
  readonly among?: readonly number[];
  /** The same figure for another cell, to show why it was passed over. */
  figureFor?(cell: number): number | undefined;
}
