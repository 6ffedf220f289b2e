/** The odds of a position as a grid of text, in colour where the screen has it. */

import type { Screen } from "../../../catalogue/entry.js";
import { allCells } from "../../../core/values/cells.js";
import { percent } from "../../../core/values/text.js";
import type { Tile } from "../rules/types.js";
import type { Odds } from "../solver/odds.js";

/** Backgrounds from the 256-colour palette, from green for safe to red for a mine. */
const SAFE_COLOUR = 77;
const RISK_COLOURS = [
  { below: 0.1, colour: 193 },
  { below: 0.2, colour: 229 },
  { below: 0.35, colour: 222 },
  { below: 0.6, colour: 215 },
  { below: 1, colour: 209 },
];
const MINE_COLOUR = 203;

const ROOMY_CELL = 4;
const NARROW_CELL = 2;

export function drawHeatMap(
  tiles: readonly (readonly Tile[])[],
  probabilities: Odds["probabilities"],
  screen: Screen,
): string {
  const columns = allCells(tiles[0].length);
  const labelWidth = String(tiles.length).length + 1;
  const roomy = labelWidth + ROOMY_CELL * columns.length <= screen.columns;
  const cellWidth = roomy ? ROOMY_CELL : NARROW_CELL;
  const drawCell = (tile: Tile, risk: number | null): string => {
    if (risk === null) return String(tile || "").padStart(cellWidth);
    const text = (roomy ? inPercent(risk) : inTenths(risk)).padStart(cellWidth);
    return screen.color ? `\x1b[30;48;5;${colourOf(risk)}m${text}\x1b[0m` : text;
  };
  const label = (x: number): string => String((x + 1) % 10 ** (cellWidth - 1)).padStart(cellWidth);
  const rows = tiles.map(
    (row, y) =>
      `${y + 1} `.padStart(labelWidth) +
      row.map((tile, x) => drawCell(tile, probabilities[y][x])).join(""),
  );
  const key = roomy
    ? "A percentage is the chance of a mine; ok is safe, and * a certain mine."
    : "Risk: a is under 10%, b under 20%, and so on; + is safe, and * a certain mine.";
  const lines = [" ".repeat(labelWidth) + columns.map(label).join(""), ...rows, "", key];
  return lines.map((line) => line.trimEnd()).join("\n");
}

function inPercent(risk: number): string {
  if (risk === 0) return "ok";
  return risk === 1 ? "*" : percent(risk, 0);
}

/** Letters, so that a risk is never taken for a clue. */
export function inTenths(risk: number): string {
  if (risk === 0) return "+";
  return risk === 1 ? "*" : "abcdefghij"[Math.floor(10 * risk)];
}

function colourOf(risk: number): number {
  if (risk === 0) return SAFE_COLOUR;
  return RISK_COLOURS.find(({ below }) => risk < below)?.colour ?? MINE_COLOUR;
}
