// The monster. To get the maze, write `import { Maze } from "./maze.ts"`, and then `new Maze()`.

/** The minotaur, shown in the maze as "M". It remembers its place, direction and turn. */
export class Minotaur {
  /** Stands on a random floor cell, puts an "M" there, and chooses a first direction. */
  constructor() {
    throw new Error("write Minotaur's constructor");
  }

  /**
   * Chooses a direction, in any way that you like. One idea: find the "H". If it is more rows away
   * than columns, go up or down towards it. Otherwise go left or right. If a wall is there, choose
   * a random direction with no wall.
   */
  #getSearchDir(): string {
    throw new Error("write Minotaur.getSearchDir");
  }

  /**
   * Plays one turn, and returns the character that was in the next cell.
   *
   * On turns 3, 6, 9 and so on, it first chooses a direction again. Then it steps that way, leaving
   * a space behind. It does not move if the next cell is a wall, the exit, or outside the grid.
   */
  moveMinotaur(): string {
    throw new Error("write Minotaur.moveMinotaur");
  }
}
