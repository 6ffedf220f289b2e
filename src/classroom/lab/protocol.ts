/**
 * What the checks ask of a driver: the program that holds one student's lab, in Python or in
 * JavaScript. A driver judges nothing, so each check exists once. A command travels as a turn of the
 * bot protocol, and what the driver saw comes back as the action. The student's code can change a
 * reply, so no check passes on a reply's word alone: each also needs the right grid.
 */
import type { Position } from "../../games/minotaur/rules/grid.js";

export const MAZE_FILE = "minomaze.txt";
export const PARTS = ["maze", "hero", "minotaur", "main"] as const;
export type Part = (typeof PARTS)[number];
export type Walker = "Hero" | "Minotaur";

export type Command =
  /** Loads the student's code afresh, and constructs a Maze from a file that holds `text`. */
  | { do: "open"; text: string; seed: string }
  /** Constructs a Maze again, and says if it is the `same`, with its `length` and its `drawing`. */
  | { do: "examine" }
  | { do: "write"; cells: readonly Position[]; mark: string }
  | { do: "construct"; who: Walker }
  | { do: "call"; who: Walker; method: string }
  /** These two let the main program run until it is `waiting` for a line, or has ended. */
  | { do: "run" }
  | { do: "type"; line: string };

export interface Reply {
  /** The newest Maze's rows, after the command. */
  readonly grid?: readonly string[];
  /** The path by which the student opened the maze file. */
  readonly path?: string;
  readonly same?: boolean;
  readonly length?: number;
  readonly drawing?: string;
  readonly waiting?: boolean;
  /** The program has ended its process, so the driver is gone too. */
  readonly exited?: boolean;
}
