/** Where the cheese lies: on distinct cells, and never where a player starts. */
import { checkDistinct, checkInteger } from "../../core/checks.js";
import { InputError } from "../../core/errors.js";
import type { Random } from "../../core/random.js";
import { counted } from "../../core/text.js";
import { cellsOf, checkCell } from "./fixed-maze.js";
import type { Layout } from "./types.js";

export function placeCheese(
  layout: Layout,
  count: number,
  starts: readonly number[],
  random: Random,
): number[] {
  const free = cellsOf(layout).filter((cell) => !starts.includes(cell));
  if (count > free.length) {
    throw new InputError(
      `${counted(count, "cheese")} cannot fit: this maze has room for ${free.length}; lower --cheese, or use a larger maze`,
    );
  }
  return random.sample(free, checkInteger("--cheese", count, 1, free.length));
}

export function checkCheese(
  layout: Layout,
  cheese: readonly number[],
  starts: readonly number[],
): number[] {
  if (cheese.length === 0)
    throw new InputError("the list of cheese is empty; name at least one cell");
  checkDistinct("the list of cheese", cheese);
  for (const cell of cheese) {
    checkCell(layout, "cheese", cell);
    if (starts.includes(cell))
      throw new InputError(`cheese ${cell} is where a player starts; move it, or change --start`);
  }
  return [...cheese];
}
