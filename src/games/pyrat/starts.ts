/** Where the players start. */
import { checkChoice } from "../../core/checks.js";
import { InputError } from "../../core/errors.js";
import type { Random } from "../../core/random.js";
import { counted } from "../../core/text.js";
import { cellsOf, checkCell } from "./fixed-maze.js";
import { centerCell, rowAndColumn } from "./geometry.js";
import { type Layout, type Start, StartingLocation } from "./types.js";

export const START_NAMES = [...Object.values(StartingLocation), "corners"] as const;
const CORNERS = ["top_left", "bottom_right", "top_right", "bottom_left"] as const;

/** A cell for each seat. One start serves every seat. A random start avoids `fixedCheese`. */
export function placePlayers(
  layout: Layout,
  starts: readonly Start[],
  seatCount: number,
  fixedCheese: readonly number[],
  random: Random,
): number[] {
  if (starts.length !== 1 && starts.length !== seatCount) {
    throw new InputError(
      `--start lists ${starts.length} places for ${counted(seatCount, "player")}; give one, or one each`,
    );
  }
  const cells: number[] = [];
  for (let seat = 0; seat < seatCount; seat++) {
    const start = starts[seat] ?? starts[0];
    cells.push(
      start === "random"
        ? randomCell(layout, fixedCheese, random)
        : startCell(layout, start, cells),
    );
  }
  return cells;
}

export function checkStart(layout: Layout, cell: number): number {
  return checkCell(layout, "the start", cell);
}

function randomCell(layout: Layout, fixedCheese: readonly number[], random: Random): number {
  const taken = new Set(fixedCheese);
  const free = cellsOf(layout).filter((cell) => !taken.has(cell));
  if (free.length === 0) throw new InputError("every cell has cheese; leave one to start on");
  return random.choice(free);
}

function startCell(
  layout: Layout,
  start: Exclude<Start, "random">,
  earlier: readonly number[],
): number {
  if (typeof start === "number") return checkStart(layout, start);
  const { width, height } = layout;
  checkChoice("--start", start, START_NAMES);
  switch (start) {
    case "center":
      return nearestCell(layout, centerCell(layout));
    case "top_left":
      return nearestCell(layout, 0);
    case "top_right":
      return nearestCell(layout, width - 1);
    case "bottom_left":
      return nearestCell(layout, width * (height - 1));
    case "bottom_right":
      return nearestCell(layout, width * height - 1);
    case "corners":
      return startCell(layout, CORNERS[earlier.length % CORNERS.length], earlier);
    case "same":
      if (earlier.length === 0)
        throw new InputError("--start same needs an earlier player, as in random,same");
      return earlier[earlier.length - 1];
  }
}

/** In a straight line. Among equally near cells, the lowest number wins. */
function nearestCell(layout: Layout, wanted: number): number {
  if (layout.maze[wanted]) return wanted;
  const [wantedRow, wantedCol] = rowAndColumn(layout, wanted);
  const squaredDistance = (cell: number): number => {
    const [row, col] = rowAndColumn(layout, cell);
    return (row - wantedRow) ** 2 + (col - wantedCol) ** 2;
  };
  return cellsOf(layout).reduce((best, cell) =>
    squaredDistance(cell) < squaredDistance(best) ? cell : best,
  );
}
