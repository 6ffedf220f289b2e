import { existsSync } from "node:fs";
import { readTextFile } from "../files/files.js";
import { parseMaze } from "../games/minotaur/formats/files.js";
import { DEFAULT_MAZE } from "../games/minotaur/rules/default-maze.js";
import { findAll, START } from "../games/minotaur/rules/grid.js";
import { drawGrid } from "../games/minotaur/terminal/text-view.js";

/** The maze file, looked for in the current folder. */
const MAZE_FILE = "minomaze.txt";

/**
 * The maze that the hero and the minotaur share. It is a singleton: every `new Maze()` gives the
 * same object, so each class can reach the maze without being handed it.
 */
export class Maze {
  /** The one instance, once it has been made. */
  static #instance: Maze | undefined;

  /** The rows of the maze: `maze[row][col]` is one character, and can be changed. */
  readonly [row: number]: string[];

  /** How many rows the maze has. */
  readonly #rowCount: number = 0;

  /** The start's row and column, kept because the hero's mark replaces the `s`. */
  readonly #start: readonly [number, number] = [0, 0];

  /** Gives the one maze. The first call fills it from the maze file, or else the default maze. */
  constructor() {
    // biome-ignore lint/correctness/noConstructorReturn: returning the instance is the pattern.
    if (Maze.#instance) return Maze.#instance;

    const rows = existsSync(MAZE_FILE) ? readTextFile(MAZE_FILE, parseMaze) : DEFAULT_MAZE;
    const [start] = findAll(rows, START);
    Object.assign(
      this,
      rows.map((row) => [...row]),
    );
    this.#rowCount = rows.length;
    this.#start = [start.row, start.col];
    Maze.#instance = this;
  }

  /** The number of rows. */
  get length(): number {
    return this.#rowCount;
  }

  /** The maze as it is drawn, with one space between cells. */
  toString(): string {
    return drawGrid(this);
  }

  /** Where the hero starts, as `[row, col]`. */
  findStart(): [row: number, col: number] {
    return [...this.#start];
  }
}
