/** Draws the padded grid. */
import { allCells } from "../../core/cells.js";
import type { Size } from "../../core/checks.js";
import type { Screen } from "../../core/entry.js";
import type { Point } from "./geometry.js";
import type { MinesState } from "./state.js";

export interface Glyphs {
  /** By the number of mines around, from 0. */
  readonly numbers: string;
  readonly mark: string;
  readonly wrongMark: string;
  readonly mine: string;
}

export const UNICODE: Glyphs = { numbers: " ①②③④⑤⑥⑦⑧", mark: "⚑", wrongMark: "✗", mine: "✇" };
export const ASCII: Glyphs = { numbers: " 12345678", mark: "F", wrongMark: "X", mine: "*" };
const HIDDEN = ".";
/** Stands before the mine that ended the game. */
const POINTER = ">";

/** Spaces before each glyph, besides the one between cells, and empty lines under each row. */
export interface Padding {
  readonly across: number;
  readonly down: number;
}

const ORIGINAL_PADDING: Padding = { across: 2, down: 1 };
const LINES_ABOVE = "\n".repeat(6);
/** Under a frame there are the mine counter and the prompt. */
const LINES_BELOW = 2;

export function drawFrame(state: MinesState, size: Size, glyphs: Glyphs, padding: Padding): string {
  const { cellWidth, labelWidth } = widths(size, padding);
  const drawLine = (label: string, cells: string[]): string =>
    `${label.padStart(labelWidth)}${cells.map((cell) => cell.padStart(cellWidth)).join("")} \n${"\n".repeat(padding.down)}`;

  const columns = allCells(size.width);
  const header = drawLine(
    "",
    columns.map((x) => String(x + 1)),
  );
  const rows = allCells(size.height).map((y) =>
    drawLine(
      String(y + 1),
      columns.map((x) => glyphAt(state, { x, y }, glyphs)),
    ),
  );
  return LINES_ABOVE + header + rows.join("");
}

/** The original's padding, or as much of it as lets the board fit the screen. */
export function paddingThatFits(size: Size, screen: Screen): Padding {
  const { cellWidth, labelWidth } = widths(size, ORIGINAL_PADDING);
  const fitsAcross = labelWidth + size.width * cellWidth < screen.columns;
  const fitsDown = (size.height + 1) * (1 + ORIGINAL_PADDING.down) + LINES_BELOW <= screen.rows;
  return {
    across: fitsAcross ? ORIGINAL_PADDING.across : 0,
    down: fitsDown ? ORIGINAL_PADDING.down : 0,
  };
}

/** A cell is never too narrow for its column's number and a space. */
function widths(
  { width, height }: Size,
  { across }: Padding,
): { cellWidth: number; labelWidth: number } {
  const cellWidth = Math.max(1 + across, String(width).length) + 1;
  return { cellWidth, labelWidth: Math.max(cellWidth + 1, String(height).length) };
}

function glyphAt(state: MinesState, point: Point, glyphs: Glyphs): string {
  const tile = state.tile(point);
  if (typeof tile === "number") return glyphs.numbers[tile];
  if (!state.over || state.won) return tile === "marked" ? glyphs.mark : HIDDEN;

  const underneath = state.underneath(point);
  if (tile === "marked") return underneath === "mine" ? glyphs.mark : glyphs.wrongMark;
  if (underneath === "exploded") return POINTER + glyphs.mine;
  return underneath === "mine" ? glyphs.mine : glyphs.numbers[underneath];
}
