/** Plain layouts: one line a row, `*` for a mine and `.` for a safe cell. */
import { allCells } from "../../core/cells.js";
import { checkSize } from "../../core/checks.js";
import { InputError, quote } from "../../core/errors.js";
import { counted, gridLines, type Line } from "../../core/text.js";
import type { Layout } from "./types.js";

const MINE = "*";
const SAFE = ".";

export function parseLayout(text: string): Layout {
  const lines = gridLines(text).filter((line) => line.text !== "");
  if (lines.length === 0)
    throw new InputError("no layout here; type one row a line, * for a mine and . for a safe cell");
  const rows = lines.map(readRow);
  const size = { width: rows[0].length, height: rows.length };
  checkSize(size);
  const uneven = rows.findIndex((row) => row.length !== size.width);
  if (uneven >= 0) {
    const problem = `this row has ${counted(rows[uneven].length, "cell")}, but the first has ${size.width}; make them equal`;
    throw new InputError(problem, { line: lines[uneven].number });
  }

  const cells = rows.join("");
  if (!cells.includes(SAFE)) throw new InputError("every cell is a mine; leave at least one safe");
  return { ...size, mines: allCells(cells.length).filter((cell) => cells[cell] === MINE) };
}

export function formatLayout({ width, height, mines }: Layout): string {
  const cells = new Array<string>(width * height).fill(SAFE);
  for (const cell of mines) cells[cell] = MINE;
  return allCells(height)
    .map((y) => `${cells.slice(y * width, (y + 1) * width).join("")}\n`)
    .join("");
}

/** People space cells out, or indent rows; neither means anything. */
function readRow({ text, number }: Line): string {
  const stray = /[^*.\s]/u.exec(text);
  if (stray) {
    const problem = `unexpected ${quote(stray[0])}; a layout has * for a mine and . for a safe cell`;
    throw new InputError(problem, { line: number, column: stray.index + 1 });
  }
  return text.replace(/\s/g, "");
}
