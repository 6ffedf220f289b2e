/** `analyze mines`: the facts of a layout, or the odds and a hint for a position. */
import type { Analysis, Screen } from "../../../catalogue/entry.js";
import type { Flags, InputFile } from "../../../catalogue/flags.js";
import { InputError } from "../../../core/errors.js";
import { readMinesFile } from "../formats/files.js";
import type { Position } from "../formats/position.js";
import { columnAndRow, describeRange, fitted, listed } from "../formats/words.js";
import type { Point } from "../rules/geometry.js";
import { FIRST_MOVES, type Layout } from "../rules/types.js";
import { Adviser } from "../solver/hints/adviser.js";
import { oddsOf, study } from "../solver/odds.js";
import { bbbv } from "../solver/review.js";
import { drawHeatMap } from "./heat-map.js";

export function analyzer(flags: Flags, screen: Screen): (file: InputFile) => Analysis {
  const mineCount = flags.range("mines");
  const first = flags.choice("first", FIRST_MOVES);
  return (file) => {
    const read = readMinesFile(file, mineCount);
    if ("tiles" in read) {
      const position = { ...read, first: first ?? read.first };
      return analyzePosition(flags.has("trust-flags") ? trustingFlags(position) : position, screen);
    }
    const needless = ["mines", "first", "trust-flags"].find((flag) => flags.has(flag));
    if (needless) throw new InputError(`--${needless} is for a position, and this is a layout`);
    return analyzeLayout(read);
  };
}

function analyzeLayout({ width, height, mines, start }: Layout): Analysis {
  const clicks = bbbv({ width, height, mines });
  const lines = [
    `Size: ${width}x${height}`,
    `Mines: ${mines.length}`,
    `3BV: ${clicks} (the fewest clicks that clear it without chording)`,
    ...(start ? [`Start: ${columnAndRow(start)}`] : []),
  ];
  return {
    data: { width, height, mines: mines.length, bbbv: clicks, ...(start && { start }) },
    text: `${lines.join("\n")}\n`,
  };
}

function trustingFlags(position: Position): Position {
  return { ...position, knownMines: flagsIn(position).concat(position.knownMines ?? []) };
}

function analyzePosition(position: Position, screen: Screen): Analysis {
  const { width, height, mineCount } = position;
  const studied = study(position, position);
  const { exact, probabilities } = oddsOf(studied);
  const hint = new Adviser(position, position, studied, columnAndRow).hint();
  const safe = pointsWhere(probabilities, (risk) => risk === 0);
  const unproved = flagsIn(position).filter(({ x, y }) => probabilities[y][x] !== 1);
  const lines = [
    `Size: ${width}x${height}`,
    `Mines: ${describeRange(mineCount)}`,
    ...(mineCount.min < mineCount.max ? [`First move: ${position.first}`] : []),
    ...(exact ? [] : ["These odds are estimates: the position is past the work limit."]),
    "",
    drawHeatMap(position.tiles, probabilities, screen),
    `Safe: ${listed(safe, columnAndRow) || (exact ? "none" : "none found")}`,
    ...(unproved.length > 0
      ? [`Unproved flags: ${listed(unproved, columnAndRow)} (--trust-flags takes them as mines)`]
      : []),
    fitted(`Hint: ${hint?.text ?? "Nothing is left to do."}`, screen.columns),
  ];
  const mines = mineCount.min === mineCount.max ? mineCount.min : mineCount;
  return {
    data: { width, height, mines, exact, probabilities, safe, hint: hint ?? null },
    text: `${lines.join("\n")}\n`,
  };
}

function flagsIn({ tiles }: Position): Point[] {
  return pointsWhere(tiles, (tile) => tile === "marked");
}

function pointsWhere<T>(rows: readonly (readonly T[])[], test: (value: T) => boolean): Point[] {
  return rows.flatMap((row, y) => row.flatMap((value, x) => (test(value) ? [{ x, y }] : [])));
}
