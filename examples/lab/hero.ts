// The player. Reach the maze with `import { Maze } from "./maze.ts"`, and then `new Maze()`.

/**
 * The hero, shown in the maze as "H".
 *
 * A step leaves a space where the hero was, and an "H" where the hero now is. A wall, or the edge
 * of the grid, leaves the hero in place, and counts as a "*" in the way.
 */
export class Hero {
  /** Stands on the maze's start, and puts an "H" there. */
  constructor() {
    throw new Error("write Hero's constructor");
  }

  /** Steps up, and returns the character that was in the way. */
  goUp(): string {
    throw new Error("write Hero.goUp");
  }

  /** Steps down, and returns the character that was in the way. */
  goDown(): string {
    throw new Error("write Hero.goDown");
  }

  /** Steps left, and returns the character that was in the way. */
  goLeft(): string {
    throw new Error("write Hero.goLeft");
  }

  /** Steps right, and returns the character that was in the way. */
  goRight(): string {
    throw new Error("write Hero.goRight");
  }
}
