/** Where the cheese lies: on distinct cells, and never where a player starts. */

import { InputError } from "../../../core/errors.js";
import type { Random } from "../../../core/randomness/random.js";
import { checkDistinct, checkInteger } from "../../../core/values/checks.js";
import { counted } from "../../../core/values/text.js";
import { checkCell } from "../formats/fixed-maze.js";
import type { Passages } from "../graph/passages.js";

export function placeCheese(
  passages: Passages,
  count: number,
  starts: readonly number[],
  random: Pick<Random, "sample">,
): number[] {
  const free = passages.cellsExcept(starts);
  if (count > free.length) {
    throw new InputError(
      `${counted(count, "cheese")} cannot fit: this maze has room for ${free.length}; lower \`cheese\`, or use a larger maze`,
    );
  }
  return random.sample(free, checkInteger("`cheese`", count, 1, free.length));
}

export function checkCheese(
  passages: Passages,
  cheese: readonly number[],
  starts: readonly number[],
): number[] {
  if (cheese.length === 0)
    throw new InputError("the list of cheese is empty; name at least one cell");
  checkDistinct("the list of cheese", cheese);
  for (const cell of cheese) {
    checkCell(passages, "cheese", cell);
    if (starts.includes(cell))
      throw new InputError(`cheese ${cell} is where a player starts; move it, or change \`start\``);
  }
  return [...cheese];
}
