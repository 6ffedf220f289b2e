/** Draws the maze's fixed parts: walls, holes and mud. A cell is three characters wide. */
import { allCells } from "../../../core/values/cells.js";
import type { Layout } from "../graph/passages.js";

export interface Glyphs {
  /** Where walls meet, indexed by the sum of 1 (up), 2 (right), 4 (down) and 8 (left). */
  readonly joints: string;
  readonly horizontal: string;
  readonly vertical: string;
  readonly hole: string;
  readonly cheese: string;
}

export const UNICODE: Glyphs = {
  joints: " ╵╶└╷│┌├╴┘─┴┐┤┬┼",
  horizontal: "─",
  vertical: "│",
  hole: "░",
  cheese: "●",
};
export const ASCII: Glyphs = {
  joints: " ++++|++++-+++++",
  horizontal: "-",
  vertical: "|",
  hole: ":",
  cheese: "*",
};

export const CELL_WIDTH = 3;
/** Mud that takes too many turns for one digit. */
const DEEP_MUD = "~";

/** Pieces of text. The cell at (row, col) is `canvas[2 * row + 1][2 * col + 1]`. */
export type Canvas = string[][];

/** What lies between two cells: a wall, nothing at all between two holes, or a passage's weight. */
type Border = "wall" | "void" | number;

export function drawMaze(layout: Layout, glyphs: Glyphs): Canvas {
  const piece = (y: number, x: number): string => {
    if (y % 2 === 0 && x % 2 === 0) return drawJoint(layout, y, x, glyphs);
    if (y % 2 === 1 && x % 2 === 1)
      return (cellAt(layout, y, x) === undefined ? glyphs.hole : " ").repeat(CELL_WIDTH);
    return drawBorder(borderAt(layout, y, x), y % 2 === 0, glyphs);
  };
  const columns = allCells(2 * layout.width + 1);
  return allCells(2 * layout.height + 1).map((y) => columns.map((x) => piece(y, x)));
}

export function centered(text: string): string {
  return ` ${text}`.slice(-CELL_WIDTH).padEnd(CELL_WIDTH);
}

function drawBorder(border: Border, isHorizontal: boolean, glyphs: Glyphs): string {
  const length = isHorizontal ? CELL_WIDTH : 1;
  if (border === "void") return glyphs.hole.repeat(length);
  if (border === "wall") return (isHorizontal ? glyphs.horizontal : glyphs.vertical).repeat(length);
  const cost = border === 1 ? " " : String(border);
  const label = cost.length > length ? DEEP_MUD : cost;
  return isHorizontal ? centered(label) : label;
}

function drawJoint(layout: Layout, y: number, x: number, glyphs: Glyphs): string {
  const arms = [
    borderAt(layout, y - 1, x),
    borderAt(layout, y, x + 1),
    borderAt(layout, y + 1, x),
    borderAt(layout, y, x - 1),
  ];
  if (arms.every((arm) => arm === "void")) return glyphs.hole;
  return glyphs.joints[
    arms.reduce<number>((sum, arm, index) => sum + (arm === "wall" ? 2 ** index : 0), 0)
  ];
}

function borderAt(layout: Layout, y: number, x: number): Border {
  const [first, second] =
    y % 2 === 0
      ? [cellAt(layout, y - 1, x), cellAt(layout, y + 1, x)]
      : [cellAt(layout, y, x - 1), cellAt(layout, y, x + 1)];
  if (first === undefined || second === undefined) return first === second ? "void" : "wall";
  return layout.maze[first][second] ?? "wall";
}

/** The cell drawn at a place on the canvas, or undefined for a hole or the outside. */
function cellAt({ width, height, maze }: Layout, y: number, x: number): number | undefined {
  const row = (y - 1) / 2;
  const col = (x - 1) / 2;
  const cell = row * width + col;
  return row >= 0 && row < height && col >= 0 && col < width && maze[cell] ? cell : undefined;
}
