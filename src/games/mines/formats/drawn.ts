/** Tells apart the three things that are drawn in text: a layout, a solved board and a position. */
import { type Line, linesOf, splitSizeLine, withoutCode } from "../../../catalogue/grid-text.js";
import { InputError, quote } from "../../../core/errors.js";
import type { Range } from "../../../core/values/checks.js";
import { cellsAround, toPoint } from "../rules/geometry.js";
import type { Layout } from "../rules/types.js";
import type { Picture } from "./picture.js";
import { firstWrongNumber, layoutOf, parsePlain, plainLines } from "./plain.js";
import { hasNumberedRows, type Position, positionOf, readNumbered } from "./position.js";
import { columnAndRow } from "./words.js";

/** Only a solved board has these. */
const MINE_SIGNS = /[*MB9]/;
/** These mark mines for some authors, and hidden tiles for others. */
const DOUBTFUL_SIGNS = /[X#]/;

/** `mineCount` is the file's label, or the user's. It makes a position of a picture that may be one. */
export function parseDrawn(text: string, mineCount?: Range): Layout | Position {
  const lines = linesOf(inOneSignEach(withoutCode(text)));
  if (isPlain(lines)) return parsePlain(lines);
  const picture = readNumbered(lines);
  const count = mineCount ?? picture.mineCount;
  if (/^[01]+$/.test(picture.signs) && count?.min !== 0) {
    throw new InputError(
      "this has only digits, and the mines may be the 1s or the 0s; write * for a mine and . for a safe cell",
    );
  }
  return solvedBoard(picture, count) ?? positionOf(picture, count);
}

/** A matrix has -1 where a drawing has `*`: on a mine, or on a hidden tile. */
function inOneSignEach(text: string): string {
  const isMatrix = /\d[ ,;\t]+-1(?![^\s,;])|^ *-1[ ,;\t]+\d/m.test(text);
  const signs = isMatrix ? text.replaceAll("-1", "*") : text;
  return signs.replaceAll("💣", "*").replaceAll("🚩", "F");
}

function isPlain(lines: readonly Line[]): boolean {
  const { stated, rows } = splitSizeLine(plainLines(lines));
  const signs = rows
    .map(({ text }) => text)
    .filter((text) => !stated || !/^\s*\d+\s+\d+$/.test(text))
    .join("");
  if (/[1-9H]/i.test(signs)) return !hasNumberedRows(rows);
  return (
    signs.includes("*") || (stated !== undefined && !signs.includes("0")) || !hasNumberedRows(lines)
  );
}

/** Nothing, if the picture is better taken for a position. */
function solvedBoard(picture: Picture, count?: Range): Layout | undefined {
  const { signs } = picture;
  const [mine, ...others] = new Set(signs.match(/[^0-8 ._-]/g));
  if (!mine || others.length > 0) return undefined;
  const isSure = MINE_SIGNS.test(mine);
  if (!isSure && (count || !DOUBTFUL_SIGNS.test(mine))) return undefined;
  const layout = layoutOf(picture, mine);
  const wrong = firstWrongNumber(picture, mine);
  if (wrong >= 0) {
    if (count || !isSure) return undefined;
    throw new InputError(
      `as a solved board with ${quote(mine)} for a mine, this is wrong at ${columnAndRow(toPoint(picture, wrong))} (column, row); fix that, or if ${quote(mine)} is a hidden tile, analyze it with \`mines\``,
    );
  }
  if (count && layout.mines.length > count.max) return undefined;
  const isProved = (cell: number): boolean =>
    cellsAround(picture, cell).some((other) => signs[other] !== mine);
  return isSure || layout.mines.every(isProved) ? layout : undefined;
}
