/** PyRat's mazes and boards, from the options of a Python program. Each part has its own seed. */
import { InputError, respellOptions } from "../../core/errors.js";
import { createRandom } from "../../core/randomness/random.js";
import { partStream } from "../../core/randomness/streams.js";
import { checkRandomMaze } from "../../games/pyrat/generators/random-maze.js";
import type { Layout } from "../../games/pyrat/graph/passages.js";
import { pyrat } from "../../games/pyrat/rules/game.js";
import type { Board, Options } from "../../games/pyrat/rules/types.js";

const UNUSED = createRandom(0);

const PYRAT_NAMES: Readonly<Record<string, string>> = {
  size: "maze_width and maze_height",
  cellPercentage: "cell_percentage",
  wallPercentage: "wall_percentage",
  mudPercentage: "mud_percentage",
  mudRange: "mud_range",
  cheese: "nb_cheese",
  fixedCheese: "fixed_cheese",
  fixedMaze: "fixed_maze",
  start: "its location",
  maxTurns: "max_turns",
};

export function makeMaze(options: Options): Layout {
  const { width, height, maze } = dealBoard({ ...options, cheese: 1 });
  return { width, height, maze };
}

/** A random maze is not made, since a script's next step is to play on it. */
export function checkMaze(options: Options): void {
  if (options.fixedMaze) makeMaze(options);
  else inPyRatsWords(() => checkRandomMaze(options));
}

export function dealBoard(options: Options): Board {
  return inPyRatsWords(() => generate(options));
}

function inPyRatsWords<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(respellOptions(error.message, (option) => PYRAT_NAMES[option]));
  }
}

/**
 * A script may name cells that exist in the maze that PyRat makes from its seed, and are holes in
 * ours. The maze is then made again, round those cells.
 */
function generate(options: Options): Board {
  try {
    return pyrat.generate(options, UNUSED);
  } catch (error) {
    const mazeRandom = partStream(options.mazeSeed, "maze");
    if (!(error instanceof InputError && mazeRandom)) throw error;
    return pyrat.generate({ ...options, mazeSeed: undefined }, mazeRandom);
  }
}
