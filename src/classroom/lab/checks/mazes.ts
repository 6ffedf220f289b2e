/** The mazes that the checks use, and ways to speak of them. */
import type { Size } from "../../../core/values/checks.js";
import { DEFAULT_SIZE } from "../../../games/minotaur/rules/default-maze.js";
import {
  FLOOR,
  findAll,
  type Position,
  START,
  tileAt,
  WALL,
} from "../../../games/minotaur/rules/grid.js";
import { Finding, type Rows } from "../student-lab.js";

/**
 * `picture` inside a wall, in the top left of a maze that is otherwise solid. Every check but one
 * keeps to the size of the lab's own maze, so that a size written into the code fails just that one.
 */
export function walled(picture: Rows, { width, height }: Size = DEFAULT_SIZE): Rows {
  return Array.from({ length: height }, (_, row) =>
    (WALL + (picture[row - 1] ?? "")).padEnd(width, WALL),
  );
}

/** A picture of an empty room, with each of `marks` at its [row, column]. */
export function room(
  { width, height }: Size,
  marks: Readonly<Record<string, readonly [number, number]>>,
): Rows {
  const cells = Array.from({ length: height }, () => Array<string>(width).fill(FLOOR));
  for (const [mark, [row, col]] of Object.entries(marks)) cells[row][col] = mark;
  return cells.map((row) => row.join(""));
}

/** The inside of a maze of this size. */
export function inside({ width, height }: Size = DEFAULT_SIZE): Size {
  return { width: width - 2, height: height - 2 };
}

/** A room that fills a maze of this size, with the start in one corner and the exit in the next. */
export function hall(size: Size = DEFAULT_SIZE): Rows {
  return walled(room(inside(size), { [START]: [0, 0], f: [inside(size).height - 1, 0] }), size);
}

export function mirrored(picture: Rows): Rows {
  return picture.map((row) => [...row].reverse().join(""));
}

export function transposed(picture: Rows): Rows {
  const width = Math.max(...picture.map((row) => row.length));
  return Array.from({ length: width }, (_, col) => picture.map((row) => row[col] ?? WALL).join(""));
}

export function placeOf({ row, col }: Position): string {
  return `[${row}][${col}]`;
}

export function shown(tile: string | undefined): string {
  if (tile === undefined) return "nothing";
  return tile === FLOOR ? "a space" : JSON.stringify(tile);
}

/** The cells in which two grids differ. */
export function differences(before: Rows, after: Rows): Position[] {
  const cells: Position[] = [];
  for (let row = 0; row < Math.max(before.length, after.length); row++) {
    const [old = "", now = ""] = [before[row], after[row]];
    for (let col = 0; old !== now && col < Math.max(old.length, now.length); col++) {
      if (old[col] !== now[col]) cells.push({ row, col });
    }
  }
  return cells;
}

/** The cells that have just gained `mark`. */
export function newMarks(before: Rows, after: Rows, mark: string): Position[] {
  return differences(before, after).filter((cell) => tileAt(after, cell) === mark);
}

export function stepsBetween(a: Position, b: Position): number {
  return Math.abs(a.row - b.row) + Math.abs(a.col - b.col);
}

/** Where the walker's constructor put its mark. */
export function findMark(grid: Rows, mark: "H" | "M"): Position {
  const [place] = findAll(grid, mark);
  if (place) return place;
  throw new Finding(
    `After ${mark === "H" ? "Hero" : "Minotaur"}(), the maze has no ${mark} on it.`,
    grid.join("\n"),
  );
}

export function sideBySide(before: Rows, after: Rows, titles = ["Before", "After"]): string {
  const [left, right] = [
    [titles[0], ...before],
    [titles[1], ...after],
  ];
  const width = Math.max(...left.map((row) => row.length)) + 4;
  const lines = Array.from(
    { length: Math.max(left.length, right.length) },
    (_, row) => (left[row] ?? "").padEnd(width) + (right[row] ?? ""),
  );
  return lines.join("\n");
}
