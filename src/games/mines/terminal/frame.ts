/** Draws the padded grid. */

import type { Screen } from "../../../catalogue/entry.js";
import { allCells } from "../../../core/values/cells.js";
import type { Size } from "../../../core/values/checks.js";
import type { Point } from "../rules/geometry.js";
import type { MinesState } from "../rules/state.js";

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
  const { cellWidth, labelWidth } = widths(size, padding.across);
  const drawLine = (label: string, cells: string[]): string =>
    `${label.padStart(labelWidth)}${cells.map((cell) => cell.padStart(cellWidth)).join("")} \n`;

  const columns = allCells(size.width);
  const header = columnLabels(size, cellWidth).map((labels) => drawLine("", labels));
  const rows = allCells(size.height).map((y) =>
    drawLine(
      String(y + 1),
      columns.map((x) => glyphAt(state, { x, y }, glyphs)),
    ),
  );
  const gap = "\n".repeat(padding.down);
  return LINES_ABOVE + [header.join(""), ...rows].map((lines) => lines + gap).join("");
}

/** The original's padding, or as much of it as lets the board fit the screen. */
export function paddingThatFits(size: Size, screen: Screen): Padding {
  const fitsAcross = (across: number): boolean => {
    const { cellWidth, labelWidth } = widths(size, across);
    return labelWidth + size.width * cellWidth < screen.columns;
  };
  let { across, down } = ORIGINAL_PADDING;
  while (across > 0 && !fitsAcross(across)) across--;
  if ((size.height + 1) * (1 + down) + LINES_BELOW > screen.rows) down = 0;
  return { across, down };
}

/** A cell is its padding, its glyph, and the space that parts it from the last. */
function widths({ height }: Size, across: number): { cellWidth: number; labelWidth: number } {
  const cellWidth = across + 2;
  return { cellWidth, labelWidth: Math.max(cellWidth + 1, String(height).length) };
}

/** The lines of the header. Numbers too wide for their cells are written downwards. */
function columnLabels({ width }: Size, cellWidth: number): string[][] {
  const digits = String(width).length;
  const labels = allCells(width).map((x) => String(x + 1).padStart(digits));
  if (digits < cellWidth) return [labels];
  return allCells(digits).map((line) => labels.map((label) => label[line]));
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
