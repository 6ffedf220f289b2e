/** `.mine` positions: `WIDTHxHEIGHTxMINES`, then the tiles as a player sees them. */

import { isProse, type Line } from "../../../catalogue/decode.js";
import { InputError, quote, within } from "../../../core/errors.js";
import { checkInteger, checkSize } from "../../../core/values/checks.js";
import { counted } from "../../../core/values/text.js";
import type { Point } from "../rules/geometry.js";
import type { Tile } from "../rules/types.js";
import type { Bounds } from "../solver/counting/knowledge.js";
import type { Sight } from "../solver/odds.js";
import { describeRange } from "./words.js";

/** A game part-way through, without its layout. It serves as both the field and the view. */
export interface Position extends Bounds, Sight {}

/** A range of mines, such as 4-8, is our own addition, for a secret count. */
const HEADER = /^[ \t]*(\d+) *[x×] *(\d+) *[x×] *(\d+)(?:-(\d+))?[ \t]*$/im;
/** Without its header a position cannot be read, but it can be told what it lacks. */
const BARE_ROW = /^(?=.*[0-8H])(?=.*[H.])[0-8HF.]+$/m;
const TILES: Readonly<Record<string, Tile>> = {
  H: "hidden",
  ".": "hidden",
  F: "marked",
  O: "marked",
};
const SIGNS = { hidden: "H", marked: "F" };
/** A mine that a loss exposed, and a hidden one that is known. */
const KNOWN_MINES = "?I";

export function isPosition(text: string): boolean {
  // A layout may have its size as a title.
  const isLayoutRow = (line: string): boolean => line.includes("*") && !/[^*.\s]/.test(line);
  return (HEADER.test(text) || BARE_ROW.test(text)) && !text.split("\n").some(isLayoutRow);
}

export function parseMine(text: string): Position {
  const lines = text
    .split("\n")
    .map((line, index) => ({ number: index + 1, text: line.trimEnd() }))
    .filter((line) => line.text !== "");
  const at = lines.findIndex((line) => HEADER.test(line.text));
  if (at < 0) throw new InputError("a position starts with its size and mines, such as 9x9x10");
  const bounds = within(`line ${lines[at].number}`, () => readHeader(lines[at].text));
  const rows = lines.slice(at + 1);
  while (rows.length > bounds.height && isCaption(rows[rows.length - 1].text)) rows.pop();
  if (rows.length !== bounds.height) {
    const problem = `the height is given as ${bounds.height}, but there ${rows.length === 1 ? "is" : "are"} ${counted(rows.length, "row")}`;
    throw new InputError(problem, { line: lines[at].number });
  }
  const knownMines: Point[] = [];
  const tiles = rows.map((row, y) =>
    [...readRow(row, bounds.width)].map((sign, x): Tile => {
      if (!KNOWN_MINES.includes(sign)) return TILES[sign] ?? Number(sign);
      knownMines.push({ x, y });
      return "hidden";
    }),
  );
  return { ...bounds, tiles, ...(knownMines.length > 0 && { knownMines }) };
}

export function formatPosition({ width, height, mineCount }: Bounds, view: Sight): string {
  const signOf = (tile: Tile): string => (typeof tile === "number" ? String(tile) : SIGNS[tile]);
  const rows = view.tiles.map((row) => row.map(signOf));
  for (const { x, y } of view.knownMines ?? []) rows[y][x] = "?";
  const lines = [`${width}x${height}x${describeRange(mineCount)}`, ...rows.map((r) => r.join(""))];
  return `${lines.join("\n")}\n`;
}

function readHeader(text: string): Bounds {
  const [width, height, min, max = min] = (HEADER.exec(text) ?? [])
    .slice(1)
    .filter(Boolean)
    .map(Number);
  checkSize({ width, height });
  checkInteger("the mine count", min, 0, width * height);
  checkInteger("the top of the mine count", max, min, width * height);
  return { width, height, mineCount: { min, max } };
}

function isCaption(text: string): boolean {
  return isProse(text) && /[^0-8HFOI?.\s]/i.test(text);
}

function readRow({ text, number }: Line, width: number): string {
  const stray = /[^0-8HFOI?.\s]/iu.exec(text);
  if (stray) {
    const problem = `unexpected ${quote(stray[0])}; a position has 0 to 8, H for hidden and F for a flag`;
    throw new InputError(problem, { line: number, column: stray.index + 1 });
  }
  const signs = text.replace(/\s/g, "").toUpperCase();
  if (signs.length === width) return signs;
  const problem = `this row has ${counted(signs.length, "cell")}, but the width is given as ${width}`;
  throw new InputError(problem, { line: number });
}
