import { InputError } from "../../../core/errors.js";
import { checkInteger, checkSize } from "../../../core/values/checks.js";
import { contains, toCell, toPoint } from "../rules/geometry.js";
import type { Layout } from "../rules/types.js";
import { columnAndRow } from "./words.js";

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
