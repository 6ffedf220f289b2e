/** Where the players start. */

import { InputError } from "../../../core/errors.js";
import type { Random } from "../../../core/randomness/random.js";
import { checkChoice, type Size } from "../../../core/values/checks.js";
import { counted } from "../../../core/values/text.js";
import { checkCell } from "../formats/fixed-maze.js";
import { PythonRandom } from "../generators/original/python-random.js";
import { centerCell, NONE, rowAndColumn } from "../graph/geometry.js";
import type { Passages } from "../graph/passages.js";
import { type Start, StartingLocation } from "./types.js";

export const START_NAMES = [...Object.values(StartingLocation), "corners"] as const;
const CORNERS = ["top_left", "bottom_right", "top_right", "bottom_left"] as const;

/** A cell for each seat. One start serves every seat. A start that we choose avoids `fixedCheese`. */
export function placePlayers(
  passages: Passages,
  starts: readonly Start[],
  seatCount: number,
  fixedCheese: readonly number[],
  random: Pick<Random, "choice">,
): number[] {
  if (starts.length !== 1 && starts.length !== seatCount) {
    throw new InputError(
      `\`start\` lists ${starts.length} places for ${counted(seatCount, "player")}; give one, or one each`,
    );
  }
  const cells: number[] = [];
  for (let seat = 0; seat < seatCount; seat++) {
    const start = starts[seat] ?? starts[0];
    if (typeof start === "number") cells.push(checkStart(passages, start));
    else if (start === "random") cells.push(randomCell(passages, fixedCheese, random));
    else if (start === "same") cells.push(sameCell(cells));
    else cells.push(nearestCell(passages, namedCell(passages, start, seat), fixedCheese));
  }
  return cells;
}

export function checkStart(passages: Passages, cell: number): number {
  return checkCell(passages, "the start", cell);
}

function randomCell(
  passages: Passages,
  fixedCheese: readonly number[],
  random: Pick<Random, "choice">,
): number {
  const free = freeCells(passages, fixedCheese);
  // PyRat draws among all the cells, and its game fails if that one has cheese.
  const first = random instanceof PythonRandom ? random.choice(passages.cells()) : NONE;
  return free.includes(first) ? first : random.choice(free);
}

function freeCells(passages: Passages, fixedCheese: readonly number[]): number[] {
  const free = passages.cellsExcept(fixedCheese);
  if (free.length === 0) throw new InputError("every cell has cheese; leave one to start on");
  return free;
}

function sameCell(earlier: readonly number[]): number {
  if (earlier.length > 0) return earlier[earlier.length - 1];
  throw new InputError("`start` same needs an earlier player, as in random,same");
}

function namedCell(
  size: Size,
  name: Exclude<Start, number | "random" | "same">,
  seat: number,
): number {
  const { width, height } = size;
  checkChoice("`start`", name, START_NAMES);
  switch (name) {
    case "center":
      return centerCell(size);
    case "top_left":
      return 0;
    case "top_right":
      return width - 1;
    case "bottom_left":
      return width * (height - 1);
    case "bottom_right":
      return width * height - 1;
    case "corners":
      return namedCell(size, CORNERS[seat % CORNERS.length], seat);
  }
}

/** In a straight line. Among equally near cells, the first in the maze's order wins. */
function nearestCell(passages: Passages, wanted: number, fixedCheese: readonly number[]): number {
  if (passages.hasCell(wanted)) return wanted;
  const [wantedRow, wantedCol] = rowAndColumn(passages, wanted);
  let nearest = wanted;
  let least = Infinity;
  for (const cell of freeCells(passages, fixedCheese)) {
    const rows = Math.floor(cell / passages.width) - wantedRow;
    const cols = (cell % passages.width) - wantedCol;
    const squaredDistance = rows * rows + cols * cols;
    if (squaredDistance >= least) continue;
    nearest = cell;
    least = squaredDistance;
  }
  return nearest;
}
