// The monster. Reach the maze with `import { Maze } from "./maze.ts"`, and then `new Maze()`.

/** The minotaur, shown in the maze as "M". It keeps its place, a direction and a turn count. */
export class Minotaur {
  /** Stands on a random floor cell, puts an "M" there, and chooses a first direction. */
  constructor() {
    throw new Error("write Minotaur's constructor");
  }

  /**
   * Chooses a direction, in any way that you like. One way: find the "H", and head for it along
   * the axis with the larger gap. If that way is blocked, take a random open one.
   */
  #getSearchDir(): string {
    throw new Error("write Minotaur.getSearchDir");
  }

  /**
   * Takes a turn, and returns the character that was in the way.
   *
   * On turns 3, 6, 9 and so on, it first chooses a direction again. Then it steps that way, leaving
   * a space behind. It stays in place if a wall, the exit or the edge of the grid is in the way.
   */
  moveMinotaur(): string {
    throw new Error("write Minotaur.moveMinotaur");
  }
}
