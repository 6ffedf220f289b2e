/** Positions: the tiles as a player sees them. A `.mine` file has `WIDTHxHEIGHTxMINES` above them. */

import { isProse } from "../../../catalogue/decode.js";
import { betweenRows, type Line, splitSizeLine } from "../../../catalogue/grid-text.js";
import { InputError, quote, within } from "../../../core/errors.js";
import { allCells } from "../../../core/values/cells.js";
import { checkInteger, checkSize, type Range } from "../../../core/values/checks.js";
import { counted } from "../../../core/values/text.js";
import { cellsAround, toPoint } from "../rules/geometry.js";
import type { Tile } from "../rules/types.js";
import type { Bounds } from "../solver/counting/knowledge.js";
import type { Sight } from "../solver/odds.js";
import { formatStart } from "./labels.js";
import { type Picture, readPicture } from "./picture.js";
import { describeRange } from "./words.js";

/** A game part-way through, without its layout. It serves as both the field and the view. */
export interface Position extends Bounds, Sight {}

/** A range of mines, such as 4-8, is our own addition, for a secret count. */
const HEADER = /^["\s]*(\d+) *[x×] *(\d+) *[x×] *(\d+)(?:-(\d+))?[",;]*$/i;
const SIGNS = { hidden: "H", marked: "F" };
/** A mine that a loss exposed, and a hidden one that is known. */
const KNOWN_MINES = /[?I]/g;
/** Beside a sign for hidden tiles, these can stand for 0. */
const BLANKS = [" ", ".", "-", "_"];

/** A row of letters, such as "xxFx", is no title: words have more kinds of letter. */
function isRow(text: string): boolean {
  return !isProse(text) || new Set(text.toUpperCase().match(/[^\P{L}HFOI]/gu)).size < 3;
}

/** Whether some line is a header, or a row with a number or an H in it. */
export function hasNumberedRows(lines: readonly Line[]): boolean {
  return lines.some(({ text }) => /[\dH]/i.test(text) && isRow(text));
}

export function readNumbered(lines: readonly Line[]): Picture {
  const at = lines.findIndex(({ text }) => HEADER.test(text));
  if (at < 0) return readBare(betweenRows(lines, isRow));
  const bounds = within(`line ${lines[at].number}`, () => readHeader(lines[at].text));
  const rows = lines.slice(at + 1).filter(({ text }) => text !== "");
  while (rows.length > bounds.height && isCaption(rows[rows.length - 1].text)) rows.pop();
  const picture = rows.length > 0 ? readPicture(rows, bounds) : undefined;
  if (picture?.height === bounds.height) return { ...picture, ...bounds };
  const height = picture?.height ?? 0;
  const problem = `the height is given as ${bounds.height}, but there ${height === 1 ? "is" : "are"} ${counted(height, "row")}`;
  throw new InputError(problem, { line: lines[at].number });
}

/** With no width to go by, a blank that stands for a tile would be lost without a trace. */
function readBare(rows: readonly Line[]): Picture {
  const gapped = splitSizeLine(rows).rows.find(
    ({ text }) => !/[,;\t]|^[\d ]+$/.test(text) && /\S +\S/.test(text) && /\S\S/.test(text),
  );
  if (!gapped) return readPicture(rows);
  throw new InputError(
    "a blank between some tiles may be a gap, or an open tile; write 0 for each open blank",
    { line: gapped.number },
  );
}

export function positionOf(picture: Picture, mineCount: Range | undefined): Position {
  const { width, height } = picture;
  const signs = inMineSigns(picture);
  if (!mineCount) {
    throw new InputError(
      `a position starts with its size and mines, such as ${width}x${height}x10; add that line, or analyze it with \`mines\``,
    );
  }
  const tileOf = (sign: string): Tile =>
    /\d/.test(sign) ? Number(sign) : sign === "F" ? "marked" : "hidden";
  const tiles = allCells(height).map((y) =>
    [...signs.slice(y * width, (y + 1) * width)].map(tileOf),
  );
  const knownMines = [...signs.matchAll(KNOWN_MINES)].map(({ index }) => toPoint(picture, index));
  return { width, height, mineCount, tiles, ...(knownMines.length > 0 && { knownMines }) };
}

/** With a secret count, it also says how the game began. */
export function formatPosition({ width, height, mineCount, first }: Bounds, view: Sight): string {
  const signOf = (tile: Tile): string => (typeof tile === "number" ? String(tile) : SIGNS[tile]);
  const rows = view.tiles.map((row) => row.map(signOf));
  for (const { x, y } of view.knownMines ?? []) rows[y][x] = "?";
  const lines = [`${width}x${height}x${describeRange(mineCount)}`, ...rows.map((r) => r.join(""))];
  const rule = first && mineCount.min < mineCount.max ? `First move: ${first}\n` : "";
  return `${lines.join("\n")}\n${rule && rule + formatStart({ start: view.firstOpened })}`;
}

/** The picture's signs, with its own for hidden tiles and blanks as `.mine` has them: H and 0. */
function inMineSigns(picture: Picture): string {
  // Elsewhere ?, I and O may be the sign for hidden tiles.
  const mostMines = picture.mineCount?.max ?? -1;
  const isMineFile =
    picture.signs.includes("H") || (picture.signs.match(KNOWN_MINES)?.length ?? 0) <= mostMines;
  const signs = isMineFile ? picture.signs.replaceAll("O", "F") : picture.signs;
  const others = [...new Set(signs.match(isMineFile ? /[^0-8F?I]/g : /[^0-8F]/g))];
  const blank = others.length > 1 ? BLANKS.find((sign) => others.includes(sign)) : undefined;
  const candidates = others.filter((sign) => sign !== blank);
  const hidden = candidates.includes("H") ? "H" : (candidates[0] ?? "H");
  const stray = candidates.find((sign) => sign !== hidden || sign === "9");
  if (stray !== undefined) {
    const problem = `unexpected ${quote(stray)}; a position has 0 to 8, F for a flag, and one sign for hidden tiles, here ${quote(hidden)}`;
    throw new InputError(problem, picture.find(stray));
  }
  const read = signs.replaceAll(hidden, "H");
  return blank ? read.replaceAll(blank, meaningOfBlank(picture, blank, hidden)) : read;
}

/** Play opens all the tiles around a blank, so a sign that touches a hidden tile is no blank. */
function meaningOfBlank(picture: Picture, blank: string, hidden: string): "0" | "H" {
  const { signs } = picture;
  const cells = allCells(signs.length).filter((cell) => signs[cell] === blank);
  const touching = cells.filter((cell) =>
    cellsAround(picture, cell).some((other) => signs[other] === hidden),
  );
  const eitherWay = blank !== " " && BLANKS.includes(hidden);
  if (touching.length === 0 && !eitherWay) return "0";
  // A `.mine` file may have both H and a dot for hidden.
  if (touching.length === cells.length && blank + hidden === ".H") return "H";
  throw new InputError(
    `beside ${quote(hidden)}, ${quote(blank)} may be an open blank, or a hidden tile; write 0 for each blank and H for each hidden tile`,
    picture.find(blank),
  );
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
