import { chooseSeed } from "../arena/play/seed.js";
import type { Chance } from "../core/randomness/random.js";
import { boardStream, chanceStream } from "../core/randomness/streams.js";
import {
  type Direction,
  FLOOR,
  findAll,
  HERO,
  MINOTAUR,
  neighbor,
  type Position,
  tileAt,
  WALL,
} from "../games/minotaur/rules/grid.js";
import {
  aim,
  aimsOnTurn,
  DEFAULT_LEVEL,
  minotaurStep,
  placeMinotaur,
} from "../games/minotaur/rules/steps.js";
import { Maze } from "./maze.js";

/** The monster that hunts the hero, shown in the maze as `M`. */
export class Minotaur {
  /** Where the minotaur stands. */
  #position: Position;

  /** The way that it is walking, or null if it is shut in. */
  #heading: Direction | null;

  /** How many turns it has taken. */
  #turnCount = 0;

  /** Decides its aim when there is a choice. */
  readonly #chance: Chance;

  /**
   * Puts the minotaur on a random floor cell, and aims it. The lab's constructor takes nothing, so
   * a seed, if there is one, comes from the environment variable GRIDARENA_SEED.
   */
  constructor() {
    const maze = new Maze();
    const seed = process.env.GRIDARENA_SEED ?? chooseSeed();
    const [row, col] = maze.findStart();
    this.#chance = chanceStream(seed);
    this.#position = placeMinotaur(maze, { row, col }, boardStream(seed));
    maze[this.#position.row][this.#position.col] = MINOTAUR;
    this.#heading = this.#getSearchDir();
  }

  /** Takes a turn: aims again on every third, steps, and returns the character that was in the way. */
  moveMinotaur(): string {
    const maze = new Maze();
    this.#turnCount++;
    if (aimsOnTurn(this.#turnCount)) this.#heading = this.#getSearchDir();

    const inTheWay = this.#heading ? tileAt(maze, neighbor(this.#position, this.#heading)) : WALL;
    maze[this.#position.row][this.#position.col] = FLOOR;
    this.#position = minotaurStep(maze, this.#position, this.#heading);
    maze[this.#position.row][this.#position.col] = MINOTAUR;
    return inTheWay;
  }

  /** Chooses a heading, towards the hero's mark if it can, or the start if there is no hero yet. */
  #getSearchDir(): Direction | null {
    const maze = new Maze();
    const [row, col] = maze.findStart();
    const hero = findAll(maze, HERO)[0] ?? { row, col };
    return aim(maze, DEFAULT_LEVEL, this.#position, hero, this.#chance);
  }
}
