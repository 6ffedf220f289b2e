/** Reads and writes maze files. docs/minotaur.md lists the notations. */
import * as v from "valibot";
import { gridLines, type Line } from "../../../catalogue/decode.js";
import { describePlace, InputError, type Place, quote, within } from "../../../core/errors.js";
import { checkSize } from "../../../core/values/checks.js";
import { checkShape, jsonObjectIn, parseJson } from "../../../core/values/shape.js";
import { distancesFrom, EXIT, FLOOR, findAll, type Position, START, WALL } from "../rules/grid.js";
import { LEVELS, type Level, minotaurStarts } from "../rules/steps.js";

/** What each lower-case character of a file stands for. */
type Notation = Readonly<Record<string, string>>;

/** `H` and `M` appear in a maze copied from the game's own screen. The minotaur is placed anew. */
const LETTERS: Notation = {
  " ": FLOOR,
  ".": FLOOR,
  m: FLOOR,
  s: START,
  a: START,
  h: START,
  f: EXIT,
  e: EXIT,
  b: EXIT,
};

/** The first wall character in a file tells its notation. */
const NOTATIONS: Readonly<Record<string, Notation>> = {
  "*": { ...LETTERS, "*": WALL },
  "#": { ...LETTERS, "#": WALL },
  "%": { " ": FLOOR, "%": WALL, p: START, ".": EXIT },
};

/** Where a position of the grid is in its file. */
type Locate = (position: Position) => Place;

const SAVED_BOARD = v.object({ grid: v.array(v.string()), level: v.optional(v.picklist(LEVELS)) });

/** A drawn maze, or a board as `generate --json` prints it, which also names a level. */
export function parseMazeFile(text: string): { grid: string[]; level?: Level } {
  const json = jsonObjectIn(text);
  if (!json) return { grid: parseDrawing(text) };
  const board = checkShape(SAVED_BOARD, parseJson(json));
  within("grid", () => checkGrid(board.grid));
  return board;
}

export function parseMaze(text: string): string[] {
  return parseMazeFile(text).grid;
}

function parseDrawing(text: string): string[] {
  const lines = withoutSpacerLines(withoutIndent(gridLines(text)));
  if (lines.length === 0) throw new InputError("no maze here; draw one with * walls, s and f");
  const stride = isSpaced(lines) ? 2 : 1;
  const locate: Locate = ({ row, col }) => ({ line: lines[row].number, column: col * stride + 1 });

  const width = lines.reduce(
    (widest, { text }) => Math.max(widest, Math.ceil(text.length / stride)),
    0,
  );
  checkSize({ width, height: lines.length });
  const notation = notationOf(lines);
  const grid = lines.map((line) => readRow(line, stride, notation).padEnd(width, FLOOR));
  checkPlayable(grid, locate);
  return grid;
}

export function formatMaze(grid: readonly string[]): string {
  return `${grid.join("\n")}\n`;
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
  checkPlayable(grid, ({ row, col }) => ({ line: row + 1, column: col + 1 }));
}

/** Pasting indents a maze, or all but its first line. Left of a closed wall, nothing is floor. */
function withoutIndent(lines: Line[]): Line[] {
  const trimmed = lines.map(({ number, text }) => ({ number, text: text.trimStart() }));
  const closed = trimmed.every(({ text }) => /^([*#%]|$)/.test(text));
  return isWalled(trimmed) && (closed || isSpaced(trimmed)) ? trimmed : lines;
}

/** An empty line is a row of floor, but in a walled maze it can only be spacing. */
function withoutSpacerLines(lines: Line[]): Line[] {
  return isWalled(lines) ? lines.filter(({ text }) => text !== "") : lines;
}

/** The top row is wall, spaced or not, and every other row starts and ends where that does. */
function isWalled(lines: readonly Line[]): boolean {
  const extent = ({ text }: Line): string => `${text.search(/\S/)} to ${text.length}`;
  const [top] = lines;
  if (!top || /[^*#% ]|\S {2}/.test(top.text)) return false;
  return lines.every((line) => line.text === "" || extent(line) === extent(top));
}

/** The game prints one space between cells. "s f" alone could be either, and is read as plain. */
function isSpaced(lines: readonly Line[]): boolean {
  const hasGaps = ({ text }: Line): boolean =>
    [...text].every((char, index) => index % 2 === 0 || char === " ");
  return lines.every(hasGaps) && lines.some(({ text }) => /h|[*#%] [*#%]/i.test(text));
}

function notationOf(lines: readonly Line[]): Notation {
  for (const { text } of lines) {
    const wall = /[*#%]/.exec(text);
    if (wall) return NOTATIONS[wall[0]];
  }
  return NOTATIONS[WALL];
}

function readRow({ text, number }: Line, stride: number, notation: Notation): string {
  const tiles: string[] = [];
  for (let index = 0; index < text.length; index += stride) {
    const tile = notation[text[index].toLowerCase()];
    if (tile === undefined) {
      const problem = `unexpected ${quote(text[index])}; a maze has one kind of wall, spaces, a start and an exit`;
      throw new InputError(problem, { line: number, column: index + 1 });
    }
    tiles.push(tile);
  }
  return tiles.join("");
}

function checkPlayable(grid: readonly string[], locate: Locate): void {
  const start = findOnly(grid, START, "start", locate);
  const exit = findOnly(grid, EXIT, "exit", locate);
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
}

function findOnly(grid: readonly string[], tile: string, name: string, locate: Locate): Position {
  const [first, second] = findAll(grid, tile);
  if (!first) throw new InputError(`the maze has no ${name}; mark one with "${tile}"`);
  if (second) {
    const problem = `a second ${name}, after the one at ${describePlace(locate(first))}; keep only one`;
    throw new InputError(problem, locate(second));
  }
  return first;
}
