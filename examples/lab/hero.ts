// The player. To get the maze, write `import { Maze } from "./maze.ts"`, and then `new Maze()`.

/**
 * The hero, shown in the maze as "H".
 *
 * A step leaves a space where the hero was, and an "H" where the hero now is. Each go method
 * returns the character that was in the next cell before the step, such as " ", "f" or "M". If that
 * cell is a wall or is outside the grid, the hero does not move, and the method returns "*".
 */
export class Hero {
  /** Stands on the maze's start, and puts an "H" there. */
  constructor() {
    throw new Error("write Hero's constructor");
  }

  /** Steps up, and returns the character that was in that cell. */
  goUp(): string {
    throw new Error("write Hero.goUp");
  }

  /** Steps down, and returns the character that was in that cell. */
  goDown(): string {
    throw new Error("write Hero.goDown");
  }

  /** Steps left, and returns the character that was in that cell. */
  goLeft(): string {
    throw new Error("write Hero.goLeft");
  }

  /** Steps right, and returns the character that was in that cell. */
  goRight(): string {
    throw new Error("write Hero.goRight");
  }
}
