/** Layouts in text: `*` for a mine, and for a safe cell `.` or, on a solved board, its number. */
import { gridLines, type Line } from "../../../catalogue/grid-text.js";
import { InputError, quote } from "../../../core/errors.js";
import { allCells } from "../../../core/values/cells.js";
import { Field } from "../rules/field.js";
import type { Layout } from "../rules/types.js";
import { formatStart } from "./labels.js";
import { type Picture, readPicture } from "./picture.js";

const MINE = "*";
const SAFE = ".";
/** Such as 9x9, 9x9x10 or 9x9/10: a title, though it has no word. */
const SIZE_TITLE = /^\d+ *[x×] *\d+(?: *[x×/] *\d+)?/i;

/** The lines of a plain layout, without its title. */
export function plainLines(lines: readonly Line[]): Line[] {
  return gridLines(
    lines.map(({ number, text }) => ({ number, text: text.replace(SIZE_TITLE, "") })),
  );
}

/** One of the two signs may be another, so long as the usual one shows which is which. */
export function parsePlain(lines: readonly Line[]): Layout {
  const picture = readPicture(plainLines(lines));
  const used = [...new Set(picture.signs)].sort().join("");
  const mine = /^\.([XMB])$/.exec(used)?.[1] ?? (/^\*[-_O0]$/.test(used) ? MINE : undefined);
  const stray = /[^*. ]/u.exec(picture.signs)?.[0];
  if (mine || stray === undefined) return layoutOf(picture, mine ?? MINE);
  const problem = `unexpected ${quote(stray.toLowerCase())}; a layout has * for a mine and . for a safe cell`;
  throw new InputError(problem, picture.find(stray));
}

export function formatPlain(layout: Layout): string {
  const { width, height, mines } = layout;
  const cells = new Array<string>(width * height).fill(SAFE);
  for (const cell of mines) cells[cell] = MINE;
  const rows = allCells(height).map((y) => `${cells.slice(y * width, (y + 1) * width).join("")}\n`);
  return rows.join("") + formatStart(layout);
}

export function layoutOf({ width, height, signs }: Picture, mine: string): Layout {
  return { width, height, mines: allCells(signs.length).filter((cell) => signs[cell] === mine) };
}

/** The first cell whose sign is not its number, if `mine` marks every mine. Otherwise -1. */
export function firstWrongNumber(picture: Picture, mine: string): number {
  const field = Field.of(layoutOf(picture, mine));
  const numbers = picture.signs.replace(/[ ._-]/g, "0");
  return allCells(numbers.length).findIndex(
    (cell) => !field.hasMine(cell) && numbers[cell] !== String(field.minesAround(cell)),
  );
}
