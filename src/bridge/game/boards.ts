/** The mazes and boards that PyRat itself would make from a Python program's options. */
import { InputError, respellOptions } from "../../core/errors.js";
import { createRandom } from "../../core/randomness/random.js";
import { checkRandomMaze } from "../../games/pyrat/generators/recipe.js";
import { passagesOf } from "../../games/pyrat/graph/layout.js";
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
  const { width, height, maze, order } = dealBoard({ ...options, cheese: 1 });
  return { width, height, maze, order };
}

/** A random maze is not made, since a script's next step is to play on it. */
export function checkMaze(options: Options): void {
  if (options.fixedMaze) makeMaze(options);
  else inPyRatsWords(() => checkRandomMaze(options));
}

export function dealBoard(options: Options, anyMaze = false): Board {
  return inPyRatsWords(() => generate(options, anyMaze));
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
 * A script that names cells, but no seed, fails in PyRat whenever one of them is a hole.
 * With `anyMaze`, it gets another maze, which is made round those cells.
 */
function generate(options: Options, anyMaze: boolean): Board {
  try {
    return pyrat.generate(options, UNUSED);
  } catch (error) {
    if (!(error instanceof InputError && anyMaze)) throw error;
    const { pyratSeed, players, start, cheese, fixedCheese, maxTurns } = options;
    const other = pyrat.generate(
      { ...options, pyratSeed: undefined },
      createRandom(`${pyratSeed}`),
    );
    const { width, height, maze } = other;
    const fixedMaze = { width, height, maze, order: passagesOf(other).listOrder() };
    const same = { pyratSeed, players, start, cheese, fixedCheese, maxTurns };
    return pyrat.generate({ ...same, fixedMaze }, UNUSED);
  }
}
