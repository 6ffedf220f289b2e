/** Plain layouts: one line a row, `*` for a mine and `.` for a safe cell. */

import { gridLines, type Line } from "../../../catalogue/decode.js";
import { InputError, quote } from "../../../core/errors.js";
import { allCells } from "../../../core/values/cells.js";
import { checkSize } from "../../../core/values/checks.js";
import { counted } from "../../../core/values/text.js";
import type { Layout } from "../rules/types.js";
import { checkLayout } from "./layout.js";
import { formatStart, readStart, withoutStart } from "./start.js";

const MINE = "*";
const SAFE = ".";
/** Such as 9x9, 9x9x10 or 9x9/10: a title, though it has no word. */
const SIZE_TITLE = /^\d+ *[x×] *\d+(?: *[x×/] *\d+)?/i;

export function parsePlain(text: string): Layout {
  const lines = rowLines(gridLines(withoutStart(text).replace(SIZE_TITLE, "")));
  const rows = lines.map(readRow);
  const size = { width: rows[0].length, height: rows.length };
  checkSize(size);
  const uneven = rows.findIndex((row) => row.length !== size.width);
  if (uneven >= 0) {
    const problem = `this row has ${counted(rows[uneven].length, "cell")}, but the first has ${size.width}; make them equal`;
    throw new InputError(problem, { line: lines[uneven].number });
  }
  const cells = rows.join("");
  const mines = allCells(cells.length).filter((cell) => cells[cell] === MINE);
  return checkLayout({ ...size, mines, ...readStart(text) });
}

export function formatPlain(layout: Layout): string {
  const { width, height, mines } = layout;
  const cells = new Array<string>(width * height).fill(SAFE);
  for (const cell of mines) cells[cell] = MINE;
  const rows = allCells(height).map((y) => `${cells.slice(y * width, (y + 1) * width).join("")}\n`);
  return rows.join("") + formatStart(layout);
}

/** Rows may be double spaced, but a gap that only some of them have parts two layouts. */
function rowLines(lines: readonly Line[]): Line[] {
  const rows = lines.filter((line) => line.text !== "");
  if (rows.length === 0) {
    throw new InputError("no layout here; type one row a line, * for a mine and . for a safe cell");
  }
  const gaps = rows.slice(1).map((row, index) => row.number - rows[index].number);
  const usual = gaps.reduce((least, gap) => Math.min(least, gap), Infinity);
  const wider = gaps.findIndex((gap) => gap > usual);
  if (wider < 0) return rows;
  throw new InputError(
    "a second layout seems to start here, after an empty line; keep one layout a file, or remove that line",
    { line: rows[wider + 1].number },
  );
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
