/**
 * Mazes chosen by their measured odds. Best play escapes nearly any maze with loops, so it can
 * only tell whether a maze is fair. How hard one is shows in the odds of a blind walk.
 */

import { InputError } from "../../../core/errors.js";
import type { Random } from "../../../core/randomness/random.js";
import { checkSize, type Size } from "../../../core/values/checks.js";
import { generateMaze, type Loops, USUAL_LOOPS } from "../rules/generator.js";
import type { Level } from "../rules/steps.js";
import type { Difficulty } from "../rules/types.js";
import { solveMaze } from "./solution.js";

interface Recipe {
  readonly loops: Loops;
  /** Among the candidates, from the deadliest blind walk (0) to the safest (1). */
  readonly rank: number;
  /** The least chance that best play must have. */
  readonly fairOdds: number;
}

const RECIPES: Readonly<Record<Difficulty, Recipe>> = {
  easy: { loops: { atDeadEnd: 1, elsewhere: 0.4 }, rank: 1, fairOdds: 1 },
  normal: { loops: USUAL_LOOPS, rank: 0.5, fairOdds: 1 },
  hard: { loops: { atDeadEnd: 0.75, elsewhere: 0 }, rank: 0, fairOdds: 0.9 },
};

const CANDIDATES = 11;
/** If none of the few that suit best is fair, new candidates are drawn. */
const FINALISTS = 3;
const MAX_BATCHES = 20;
/** No generated maze of this area has more floor than the solver takes. */
const MAX_AREA = 45 * 45;

export function generateGradedMaze(
  size: Size,
  difficulty: Difficulty,
  level: Level,
  random: Random,
): string[] {
  checkSize(size);
  if (size.width * size.height > MAX_AREA) {
    throw new InputError(
      `\`difficulty\` measures mazes of up to ${MAX_AREA} cells, such as 45x45; lower \`size\` or drop \`difficulty\``,
    );
  }
  const { loops, rank, fairOdds } = RECIPES[difficulty];
  for (let batch = 0; batch < MAX_BATCHES; batch++) {
    const grids = Array.from({ length: CANDIDATES }, () => generateMaze(size, random, loops));
    const fair = nearestFirst(grids, level, rank)
      .slice(0, FINALISTS)
      .find((grid) => (solveMaze({ grid, level })?.escapeProbability ?? 0) >= fairOdds);
    if (fair) return fair;
  }
  throw new InputError(`found no fair ${difficulty} maze of this size; try another \`size\``);
}

/** The grids in order of how near their blind odds come to `rank`. */
function nearestFirst(grids: readonly string[][], level: Level, rank: number): string[][] {
  const wantedPlace = rank * (grids.length - 1);
  return grids
    .map((grid) => ({ grid, odds: solveMaze({ grid, level })?.blindEscapeProbability ?? 0 }))
    .sort((a, b) => a.odds - b.odds)
    .map(({ grid }, place) => ({ grid, gap: Math.abs(place - wantedPlace) }))
    .sort((a, b) => a.gap - b.gap)
    .map(({ grid }) => grid);
}
