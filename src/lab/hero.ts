import {
  type Direction,
  FLOOR,
  HERO,
  MINOTAUR,
  neighbor,
  type Position,
  tileAt,
} from "../games/minotaur/rules/grid.js";
import { heroStep } from "../games/minotaur/rules/steps.js";
import { Maze } from "./maze.js";

/** The player, shown in the maze as `H`. */
export class Hero {
  /** Where the hero stands. */
  #position: Position;

  /** Puts the hero on the maze's start. */
  constructor() {
    const maze = new Maze();
    const [row, col] = maze.findStart();
    this.#position = { row, col };
    maze[row][col] = HERO;
  }

  /** Steps up, and returns the character that was in the way. */
  goUp(): string {
    return this.#go("up");
  }

  /** Steps down, and returns the character that was in the way. */
  goDown(): string {
    return this.#go("down");
  }

  /** Steps left, and returns the character that was in the way. */
  goLeft(): string {
    return this.#go("left");
  }

  /** Steps right, and returns the character that was in the way. */
  goRight(): string {
    return this.#go("right");
  }

  /** Moves the hero's mark, unless a wall is in the way, and returns what was in the way. */
  #go(direction: Direction): string {
    const maze = new Maze();
    const inTheWay = tileAt(maze, neighbor(this.#position, direction));
    maze[this.#position.row][this.#position.col] = FLOOR;
    this.#position = heroStep(maze, this.#position, direction);
    // When the two meet, the minotaur is the one left to be seen.
    if (inTheWay !== MINOTAUR) maze[this.#position.row][this.#position.col] = HERO;
    return inTheWay;
  }
}
