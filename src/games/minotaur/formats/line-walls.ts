/** Mazes whose walls are lines, in `+--+` and `|` or in box-drawing signs. */
import type { Line } from "../../../catalogue/grid-text.js";
import { InputError } from "../../../core/errors.js";
import { allCells } from "../../../core/values/cells.js";
import { checkSize } from "../../../core/values/checks.js";
import { FLOOR, WALL } from "../rules/grid.js";
import type { Sheet } from "./sheet.js";

export function inAsciiLines(text: string): string {
  // Micromouse mazes have an o for a post.
  const posted = /^o(-+o)+$/m.test(text)
    ? text.replace(/^o[o -]+$/gm, (line) => line.replaceAll("o", "+"))
    : text;
  return posted
    .replace(/[─━═]/g, "-")
    .replace(/(?<=\+)=+(?=\+)/g, (wall) => "-".repeat(wall.length))
    .replace(/[│┃║]/g, "|")
    .replace(/[\u2500-\u257f]/g, "+");
}

export function hasLineWalls(lines: readonly Line[]): boolean {
  return (
    lines.some(({ text }) => /\+-|-\+/.test(text)) && !lines.some(({ text }) => /[*#%]/.test(text))
  );
}

/** Each post, wall and room is one tile, however large it is drawn. */
export function lineWallSheet(lines: readonly Line[]): Sheet {
  const width = lines.reduce((widest, { text }) => Math.max(widest, text.length), 0);
  checkSize({ width, height: lines.length });
  const posts = lines.flatMap(({ text }) => [...text.matchAll(/[+|]/g)].map(({ index }) => index));
  const columns = bandsAlong(posts);
  const rows = bandsAlong(allCells(lines.length).filter((row) => /[+-]/.test(lines[row].text)));
  const inside = (at: number, bands: readonly Band[]): boolean =>
    at >= bands[0].from && at < bands[bands.length - 1].to;
  lines.forEach(({ text, number }, row) => {
    const stray = [...text.matchAll(/\S/g)].find(
      ({ index }) => !inside(row, rows) || !inside(index, columns),
    );
    if (!stray) return;
    const place = { line: number, column: stray.index + 1 };
    throw new InputError("this lies outside the walls; put the start and the exit inside", place);
  });

  const signAt = (across: Band, down: Band): string => {
    const block = lines
      .slice(down.from, down.to)
      .map(({ text }) => text.slice(across.from, across.to));
    const signs = block.join("").replace(/[ .]/g, "");
    if (/^[+|-]+$/.test(signs)) return WALL;
    const letters = signs.replace(/-/g, "");
    if (letters.length <= 1) return letters || FLOOR;
    const place = { line: lines[down.from].number, column: across.from + 1 };
    throw new InputError("this room has more than one sign in it; keep one", place);
  };
  return {
    rows: rows.map((down) => columns.map((across) => signAt(across, down)).join("")),
    locate: ({ row, col }) => ({
      line: lines[rows[row].from].number,
      column: columns[col].from + 1,
    }),
  };
}

/** The characters, along one axis, that make one tile. `to` is left out. */
interface Band {
  readonly from: number;
  readonly to: number;
}

/** Walls stand at even steps, so the greatest step that meets them all is a room and a wall. */
function bandsAlong(walls: readonly number[]): Band[] {
  const first = walls.reduce((least, at) => Math.min(least, at));
  const last = walls.reduce((most, at) => Math.max(most, at));
  const step = walls.reduce((divisor, at) => commonDivisor(divisor, at - first), 0) || 1;
  const bands: Band[] = [];
  for (let at = first; at <= last; at += step) {
    bands.push({ from: at, to: at + 1 });
    if (at < last && step > 1) bands.push({ from: at + 1, to: at + step });
  }
  return bands;
}

function commonDivisor(a: number, b: number): number {
  return b === 0 ? a : commonDivisor(b, a % b);
}
