/** Reads and writes maze files. docs/reference/minotaur.md lists the notations. */
import * as v from "valibot";
import {
  checkStatedSize,
  gridLines,
  type Line,
  linesOf,
  splitSizeLine,
  withoutCode,
} from "../../../catalogue/grid-text.js";
import { describePlace, InputError, within } from "../../../core/errors.js";
import { checkSize } from "../../../core/values/checks.js";
import { checkShape, jsonObjectIn, parseJson } from "../../../core/values/shape.js";
import { distancesFrom, EXIT, FLOOR, findAll, type Position, START } from "../rules/grid.js";
import { LEVELS, type Level, minotaurStarts } from "../rules/steps.js";
import { hasLineWalls, inAsciiLines, lineWallSheet } from "./line-walls.js";
import { fromMovingAi } from "./moving-ai.js";
import { gridOf, LETTERS, type Notation, notationOf } from "./notations.js";
import { type Sheet, tileSheet } from "./sheet.js";

const SAVED_BOARD = v.object({ grid: v.array(v.string()), level: v.optional(v.picklist(LEVELS)) });

/** A drawn maze, or a board in JSON, which also names a level. */
export function parseMazeFile(text: string): { grid: string[]; level?: Level } {
  const json = jsonObjectIn(text);
  if (!json) return { grid: checkPlayable(readDrawing(text)) };
  const board = checkShape(SAVED_BOARD, parseJson(json));
  within("grid", () => checkGrid(board.grid));
  return board;
}

export function parseMaze(text: string): string[] {
  return parseMazeFile(text).grid;
}

/** Blanks at an edge are lost in a file, so unless walls close the maze, its floor is dots. */
export function formatMaze(grid: readonly string[]): string {
  const text = `${grid.join("\n")}\n`;
  return readsBackAs(text, grid) ? text : text.replaceAll(FLOOR, ".");
}

function readsBackAs(text: string, grid: readonly string[]): boolean {
  try {
    return readDrawing(text).grid.join() === grid.join();
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** A grid, and how its file spells it. */
interface Drawing extends Pick<Sheet, "locate"> {
  readonly grid: string[];
  readonly notation: Notation;
}

function readDrawing(text: string): Drawing {
  const lines = gridLines(linesOf(withoutUnderline(inAsciiLines(withoutCode(fromMovingAi(text))))));
  const { stated, rows } = splitSizeLine(lines);
  if (rows.length === 0) throw new InputError("no maze here; draw one with * walls, s and f");
  refuseSqueezed(rows, text);
  const inLines = hasLineWalls(rows);
  const sheet = inLines ? lineWallSheet(rows.filter((row) => row.text !== "")) : tileSheet(rows);
  const notation = notationOf(sheet);
  const grid = gridOf(sheet, notation);
  const size = { width: grid[0].length, height: grid.length };
  const rooms = { width: (size.width - 1) / 2, height: (size.height - 1) / 2 };
  checkStatedSize(stated, size, rooms);
  return { grid, notation, locate: sheet.locate };
}

/** A line under a title is no row, unless it is as wide as the next and may be floor. */
function withoutUnderline(text: string): string {
  return text.replace(/(?<=\p{L}{3}.{0,80}\n)(-{3,}|={3,})(?=\n+(.*))/u, (line, _, next: string) =>
    line === "-".repeat(next.length) ? line : "",
  );
}

/** A web page shows each run of blanks as one, which pulls the right-hand wall out of line. */
function refuseSqueezed(rows: readonly Line[], text: string): void {
  if (rows.some((row) => /\S {2}|[\t,;]/.test(row.text))) return;
  const untrimmed = text.split("\n");
  const width = rows[0].text.trimStart().length;
  const [first, second] = rows.filter(
    (row) => /\S .*[*#%|+]$/.test(row.text) && untrimmed[row.number - 1]?.length < width,
  );
  const walled = rows.length > 2 && rows.every((row) => /^\s*[*#%|+].*[*#%|+]$/.test(row.text));
  if (!(walled ? first : second)) return;
  throw new InputError(
    "rows are short, and no two blanks stand together: a web page seems to have squeezed them, and the maze is lost; copy it from the raw file",
    { line: first.number },
  );
}

/** Checks a board's grid, which is in the game's own notation and nothing looser. */
export function checkGrid(grid: readonly string[]): void {
  checkSize({ width: grid[0]?.length ?? 0, height: grid.length });
  const faulty = grid.findIndex((row) => row.length !== grid[0].length || /[^* sf]/.test(row));
  if (faulty >= 0) {
    throw new InputError("rows must be of one length, and hold only *, s, f and spaces", {
      line: faulty + 1,
    });
  }
  const locate = ({ row, col }: Position) => ({ line: row + 1, column: col + 1 });
  checkPlayable({ grid: [...grid], notation: LETTERS, locate });
}

function checkPlayable(drawing: Drawing): string[] {
  const { grid, locate } = drawing;
  const start = findOnly(drawing, START, "start");
  const exit = findOnly(drawing, EXIT, "exit");
  if (distancesFrom(grid, start)(exit) === Infinity) {
    const problem = `no way to this exit from the start at ${describePlace(locate(start))}; open a wall`;
    throw new InputError(problem, locate(exit));
  }
  if (minotaurStarts(grid, start).length === 0) {
    throw new InputError(
      "no floor for the minotaur is connected to this start; add a space",
      locate(start),
    );
  }
  return grid;
}

function findOnly(
  { grid, notation, locate }: Drawing,
  tile: string,
  name: "start" | "exit",
): Position {
  const [first, second] = findAll(grid, tile);
  if (!first) throw new InputError(`the maze has no ${name}; mark one with "${notation[name][0]}"`);
  if (second) {
    const problem = `a second ${name}, after the one at ${describePlace(locate(first))}; keep only one`;
    throw new InputError(problem, locate(second));
  }
  return first;
}
