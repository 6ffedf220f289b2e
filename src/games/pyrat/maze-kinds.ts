/** PyRat's five ways to make a Maze from code, for trying an algorithm outside a game. */
import { unseededRandom } from "../../core/random.js";
import { layoutFromDict, layoutFromMatrix } from "./fixed-maze.js";
import { randomLayout } from "./generators/random-maze.js";
import { Maze } from "./maze.js";
import type { MazeDict, RandomMazeOptions } from "./types.js";

export class BigHolesRandomMaze extends Maze {
  constructor(options: RandomMazeOptions = {}) {
    super(randomLayout("big_holes", options, unseededRandom()));
  }
}

export class UniformHolesRandomMaze extends Maze {
  constructor(options: RandomMazeOptions = {}) {
    super(randomLayout("uniform_holes", options, unseededRandom()));
  }
}

export class HolesOnSideRandomMaze extends Maze {
  constructor(options: RandomMazeOptions = {}) {
    super(randomLayout("holes_on_side", options, unseededRandom()));
  }
}

export class MazeFromDict extends Maze {
  constructor(dict: MazeDict) {
    super(layoutFromDict(dict));
  }
}

export class MazeFromMatrix extends Maze {
  constructor(matrix: readonly (readonly number[])[]) {
    super(layoutFromMatrix(matrix));
  }
}
