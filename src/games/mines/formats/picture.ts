/** The rows of a layout or a position that is drawn in text, whatever its signs. */
import {
  checkStatedSize,
  type Line,
  splitSizeLine,
  tableSigns,
} from "../../../catalogue/grid-text.js";
import { InputError, type Place } from "../../../core/errors.js";
import { checkSize, type Range, type Size } from "../../../core/values/checks.js";
import { counted } from "../../../core/values/text.js";

export interface Picture extends Size {
  /** One a cell, in reading order, with letters as capitals. A table's empty cell is a blank. */
  readonly signs: string;
  /** What a header says, or a line such as `9 9 10`. */
  readonly mineCount?: Range;
  /** Where a sign first stands in the file. */
  find(sign: string): Place;
}

/** Without `size`, which a position's header gives, a line above the rows may state it. */
export function readPicture(lines: readonly Line[], size?: Size): Picture {
  const { stated, rows: below } = size ? { rows: lines } : splitSizeLine(lines);
  // The programming exercise ends its input so.
  const drawn = stated && /^\s*0\s+0$/.test(below.at(-1)?.text ?? "") ? below.slice(0, -1) : below;
  const rows = blanksAsTiles(drawn, size) ?? signsOf(drawn.filter(({ text }) => text !== ""));
  if (!size) checkOneBoard(rows);
  const cells = rows.map(({ text }) => text);
  const width = size?.width ?? cells[0].length;
  const height = rows.length;
  checkSize({ width, height });
  const uneven = cells.findIndex((row) => row.length !== width);
  if (uneven >= 0) {
    const place = { line: rows[uneven].number };
    if (stated && /^\d+$/.test(cells[uneven])) {
      throw new InputError("a second layout seems to start here; keep one layout a file", place);
    }
    const wanted = size
      ? `the width is given as ${width}`
      : `the first has ${width}; make them equal`;
    const problem = `this row has ${counted(cells[uneven].length, "cell")}, but ${wanted}`;
    throw new InputError(problem, place);
  }
  checkStatedSize(stated, { width, height });
  const find = (sign: string): Place => {
    const { number } = rows[cells.findIndex((row) => row.includes(sign))];
    const text = drawn.find((line) => line.number === number)?.text ?? "";
    return { line: number, column: text.toUpperCase().indexOf(sign) + 1 || undefined };
  };
  const count = stated?.count;
  const mineCount = count === undefined ? undefined : { min: count, max: count };
  return { width, height, signs: cells.join(""), mineCount, find };
}

/** Where the size is known, and signs stand side by side, a blank is a tile too. */
function blanksAsTiles(lines: readonly Line[], size?: Size): Line[] | undefined {
  const fits =
    size && lines.every(({ text }) => text.length <= size.width && !/[0,;\t]/.test(text));
  if (!fits || !lines.some(({ text }) => text.includes(" "))) return undefined;
  return lines.map(({ number, text }) => ({ number, text: text.toUpperCase().padEnd(size.width) }));
}

/** People space cells out, or indent rows; neither means anything. */
function signsOf(lines: readonly Line[]): Line[] {
  const table = tableSigns(lines);
  const rows = (table ?? lines).map(({ number, text }) => ({ number, text: text.toUpperCase() }));
  if (table && !hasSignForBlank(rows.map(({ text }) => text).join(""))) {
    const widest = rows.reduce((most, { text }) => Math.max(most, text.length), 0);
    return rows.map(({ number, text }) => ({ number, text: text.padEnd(widest) }));
  }
  const signs = rows.map(({ number, text }) => ({ number, text: text.replace(/\s/g, "") }));
  return signs.filter(({ text }) => text !== "");
}

/** Without one, a table's empty cells are its blank tiles. Among numbers, a dot may be hidden. */
function hasSignForBlank(signs: string): boolean {
  return signs.includes("0") || (signs.includes(".") && !/\d/.test(signs));
}

/** Rows may be double spaced, but a gap that only some of them have parts two layouts. */
function checkOneBoard(rows: readonly Line[]): void {
  if (rows.length === 0) {
    throw new InputError("no layout here; type one row a line, * for a mine and . for a safe cell");
  }
  const gaps = rows.slice(1).map((row, index) => row.number - rows[index].number);
  const usual = gaps.reduce((least, gap) => Math.min(least, gap), Infinity);
  const wider = gaps.findIndex((gap) => gap > usual);
  if (wider < 0) return;
  throw new InputError(
    "a second layout seems to start here, after an empty line; keep one layout a file, or remove that line",
    { line: rows[wider + 1].number },
  );
}
