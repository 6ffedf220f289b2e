import type { Size } from "../../../core/checks.js";
import type { Random } from "../../../core/random.js";
import { cellsBeside, centerCell } from "../geometry.js";

/** Grows a blob of `cellCount` cells, which leaves the holes at the sides. Says which cells exist. */
export function growFromCenter(size: Size, cellCount: number, random: Random): boolean[] {
  const exists = new Array<boolean>(size.width * size.height).fill(false);
  // A cell is listed once for each neighbour that exists, so gaps fill sooner than the rim grows.
  const candidates = [centerCell(size)];
  let grown = 0;
  while (grown < cellCount) {
    const index = random.int(candidates.length);
    const cell = candidates[index];
    candidates[index] = candidates[candidates.length - 1];
    candidates.pop();
    if (exists[cell]) continue;

    exists[cell] = true;
    grown++;
    candidates.push(...cellsBeside(size, cell));
  }
  return exists;
}
