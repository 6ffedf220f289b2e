import type { Random } from "../../../core/randomness/random.js";
import { centerCell, NONE, SIDE_COUNT } from "../graph/geometry.js";
import type { Grid } from "../graph/grid.js";
import type { Shape } from "./dig-holes.js";

/** Grows a blob, which leaves the holes at the sides, and gives 1 for each cell in it. */
export function growFromCenter({ grid, cellCount, kept }: Shape, random: Random): Int32Array {
  const exists = new Int32Array(grid.cellCount);
  // A cell is listed once for each neighbor that exists, so gaps fill sooner than the rim grows.
  const candidates = [centerCell(grid)];
  let grown = 0;
  while (grown < cellCount) {
    const index = random.int(candidates.length);
    const cell = candidates[index];
    candidates[index] = candidates[candidates.length - 1];
    candidates.pop();
    if (exists[cell]) continue;

    exists[cell] = 1;
    grown++;
    for (let side = 0; side < SIDE_COUNT; side++) {
      if (grid.beyond(cell, side) !== NONE) candidates.push(grid.beyond(cell, side));
    }
  }
  for (const cell of kept) joinToBlob(grid, exists, cell);
  return exists;
}

/** Adds cells from `from` towards the centre, along its row first, until they meet the blob. */
function joinToBlob(grid: Grid, exists: Int32Array, from: number): void {
  const center = centerCell(grid);
  for (let cell = from; !exists[cell]; ) {
    exists[cell] = 1;
    const across = Math.sign((center % grid.width) - (cell % grid.width));
    cell += across === 0 ? Math.sign(center - cell) * grid.width : across;
  }
}
