/**
 * Reads the .maze files of PyRat up to 2022: the width, the height, a line of weights for each
 * cell, two starts (since 2019) and the cheese. They count cells from the bottom left.
 */
import { isProse } from "../../../catalogue/decode.js";
import { InputError, quote } from "../../../core/errors.js";
import { checkInteger, checkSize, type Size } from "../../../core/values/checks.js";
import type { MazeDict } from "../graph/passages.js";
import { MAX_MAZE_CELLS, MAX_MUD } from "../rules/limits.js";
import type { FixedMaze } from "../rules/types.js";

/** In the order of a cell's line. Opposite sides differ in the last bit of their index. */
const SIDES = [
  { name: "up", dx: 0, dy: 1 },
  { name: "down", dx: 0, dy: -1 },
  { name: "left", dx: -1, dy: 0 },
  { name: "right", dx: 1, dy: 0 },
];

interface Row {
  readonly line: number;
  readonly numbers: readonly number[];
}

/** No other form of maze starts with a line that is one number. */
export function isOldMaze(text: string): boolean {
  const first = text.split("\n").find((line) => dataOf(line) !== "");
  return /^\d+$/.test(dataOf(first ?? ""));
}

export function parseOldMaze(text: string): FixedMaze {
  const rows = rowsOf(text);
  const size = { width: single(rows[0], "the width"), height: single(rows[1], "the height") };
  checkSize(size, 1, MAX_MAZE_CELLS);
  const cellCount = size.width * size.height;
  const cellRows = rows.slice(2, 2 + cellCount);
  const rest = rows.slice(2 + cellCount);
  const maze = readCells(cellRows, size);
  if (rest.length !== 1 && rest.length !== 3) {
    throw new InputError(
      `after the ${cellCount} lines of its cells, a .maze file has a line for each of two starts, then one of cheese; this one has ${rest.length} lines`,
    );
  }

  const cellsOn = ({ line, numbers }: Row): number[] =>
    numbers.map((index) => {
      if (index >= cellCount) throw new InputError(`line ${line}: the maze has no cell ${index}`);
      if (flip(index, size) in maze) return flip(index, size);
      throw new InputError(`line ${line}: cell ${index} has walls all round; choose another`);
    });
  const startRows = rest.slice(0, -1);
  for (const row of startRows) single(row, "a start");
  const [rat = flip(0, size), python = flip(cellCount - 1, size)] = startRows.flatMap(cellsOn);
  const cheeseRow = rest[rest.length - 1];
  const cheese = cellsOn(cheeseRow);
  if (cheese.includes(rat))
    throw new InputError(`line ${cheeseRow.line}: there is cheese on the first start; move it`);
  // A maze for one player often leaves the second start under its cheese.
  const hasSecondStart = python in maze && !cheese.includes(python);
  return { ...size, maze, cheese, starts: hasSecondStart ? [rat, python] : [rat] };
}

function readCells(rows: readonly Row[], size: Size): MazeDict {
  const { width, height } = size;
  const bad = rows.find(({ numbers }) => numbers.length !== SIDES.length);
  if (bad || rows.length < width * height) {
    throw new InputError(
      `${bad ? `line ${bad.line}` : "the file ends early"}: each of the ${width * height} cells of a ${width}x${height} maze needs a line of 4 weights: up, down, left and right`,
    );
  }
  const maze: Record<number, Record<number, number>> = {};
  for (const [index, { line, numbers }] of rows.entries()) {
    for (const [side, { name, dx, dy }] of SIDES.entries()) {
      const weight = checkInteger(`line ${line}: a weight`, numbers[side], 0, MAX_MUD);
      if (weight === 0) continue;
      const [x, y] = [(index % width) + dx, Math.floor(index / width) + dy];
      if (x < 0 || x >= width || y < 0 || y >= height)
        throw new InputError(`line ${line}: the way ${name} leads out of the maze; make it 0`);
      const beyond = y * width + x;
      if (rows[beyond].numbers[side ^ 1] !== weight) {
        throw new InputError(
          `line ${line}: the way ${name} takes ${weight}, so the way back on line ${rows[beyond].line} must too`,
        );
      }
      maze[flip(index, size)] ??= {};
      maze[flip(index, size)][flip(beyond, size)] = weight;
    }
  }
  return maze;
}

/** From a cell's number in the file to ours, which counts rows from the top. */
function flip(index: number, { width, height }: Size): number {
  return (height - 1 - Math.floor(index / width)) * width + (index % width);
}

function rowsOf(text: string): Row[] {
  return text.split("\n").flatMap((whole, index) => {
    const words = dataOf(whole).match(/[^\s,;]+/g) ?? [];
    const odd = words.find((word) => !/^\d+$/.test(word));
    if (odd) throw new InputError(`line ${index + 1}: ${quote(odd)} is not a whole number`);
    return words.length > 0 ? [{ line: index + 1, numbers: words.map(Number) }] : [];
  });
}

/** A line without its comment. A title or a caption starts with a letter, and has no data. */
function dataOf(line: string): string {
  const data = line.replace(/#.*/, "").trim();
  return /^\p{L}/u.test(data) && isProse(data) ? "" : data;
}

function single(row: Row | undefined, name: string): number {
  if (row?.numbers.length === 1) return row.numbers[0];
  throw new InputError(`${row ? `line ${row.line}` : "the next line"} must hold ${name}, alone`);
}
