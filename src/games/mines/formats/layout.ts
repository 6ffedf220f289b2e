import { InputError } from "../../../core/errors.js";
import { checkInteger, checkSize, type Range } from "../../../core/values/checks.js";
import { counted } from "../../../core/values/text.js";
import { contains, toCell, toPoint } from "../rules/geometry.js";
import type { Layout } from "../rules/types.js";
import { columnAndRow, describeRange } from "./words.js";

/** What every layout must be, whichever form it came in. */
export function checkLayout(layout: Layout): Layout {
  const { width, height, mines, start } = layout;
  checkSize(layout);
  const taken = new Uint8Array(width * height);
  for (const cell of mines) {
    checkInteger("a mine's cell", cell, 0, taken.length - 1);
    if (taken[cell]++ === 0) continue;
    throw new InputError(`the mine at ${columnAndRow(toPoint(layout, cell))} is listed twice`);
  }
  if (mines.length === taken.length) {
    throw new InputError("every cell is a mine; leave at least one safe");
  }
  if (start && (!contains(layout, start) || taken[toCell(layout, start)])) {
    throw new InputError(`the start, ${columnAndRow(start)}, must be a safe cell of the board`);
  }
  return layout;
}

export function checkMineCount({ mines }: Layout, mineCount: Range): void {
  if (mines.length >= mineCount.min && mines.length <= mineCount.max) return;
  throw new InputError(
    `the layout has ${counted(mines.length, "mine")}, but the count is given as ${describeRange(mineCount)}`,
  );
}
