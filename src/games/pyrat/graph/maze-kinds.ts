/** PyRat's five ways to make a Maze from code, for trying an algorithm outside a game. */
import { unseededRandom } from "../../../core/randomness/random.js";
import { passagesFromDict, passagesFromMatrix } from "../formats/fixed-maze.js";
import { randomPassages } from "../generators/random-maze.js";
import type { RandomMazeOptions } from "../rules/types.js";
import { layoutOf } from "./layout.js";
import { Maze } from "./maze.js";
import type { MazeDict } from "./passages.js";

export class BigHolesRandomMaze extends Maze {
  constructor(options: RandomMazeOptions = {}) {
    super(layoutOf(randomPassages("big_holes", options, unseededRandom())));
  }
}

export class UniformHolesRandomMaze extends Maze {
  constructor(options: RandomMazeOptions = {}) {
    super(layoutOf(randomPassages("uniform_holes", options, unseededRandom())));
  }
}

export class HolesOnSideRandomMaze extends Maze {
  constructor(options: RandomMazeOptions = {}) {
    super(layoutOf(randomPassages("holes_on_side", options, unseededRandom())));
  }
}

export class MazeFromDict extends Maze {
  constructor(dict: MazeDict) {
    super(layoutOf(passagesFromDict(dict)));
  }
}

export class MazeFromMatrix extends Maze {
  constructor(matrix: readonly (readonly number[])[]) {
    super(layoutOf(passagesFromMatrix(matrix)));
  }
}
