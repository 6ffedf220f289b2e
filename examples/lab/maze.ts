// The maze that the hero and the minotaur share. `readFileSync`, from "node:fs", reads a file.

/**
 * A singleton: every `new Maze()` gives the same object. You need a private static field for the
 * one instance.
 */
export class Maze {
  /** The rows, so that `maze[row][col]` can be read and changed. Set them as `this[row] = …`. */
  [row: number]: string[];

  /**
   * Returns the instance, if there is one. Otherwise it reads minomaze.txt into rows, each a list
   * of characters, and becomes the instance.
   */
  constructor() {
    throw new Error("write Maze's constructor");
  }

  /** The number of rows. */
  get length(): number {
    throw new Error("write Maze.length");
  }

  /** The maze as it is drawn: a line for each row, with a space between cells. */
  toString(): string {
    throw new Error("write Maze.toString");
  }

  /** The place of the "s". */
  findStart(): [row: number, col: number] {
    throw new Error("write Maze.findStart");
  }
}
