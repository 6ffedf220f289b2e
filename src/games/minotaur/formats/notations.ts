/** What the signs of a maze stand for. */
import { InputError, quote } from "../../../core/errors.js";
import { checkSize } from "../../../core/values/checks.js";
import { EXIT, FLOOR, START, WALL } from "../rules/grid.js";
import type { Sheet } from "./sheet.js";

/** The signs for each tile, in lower case. The first is the usual one. */
export interface Notation {
  readonly wall: string;
  readonly floor: string;
  readonly start: string;
  readonly exit: string;
}

/** `H` and `M` appear in a maze copied from the game's own screen. The minotaur is placed anew. */
export const LETTERS: Notation = { wall: WALL, floor: " .m", start: "sah", exit: "febg" };

/** Ghosts, by letter or by number, and capsules stand on floor. */
const PAC_MAN: Notation = { wall: "%", floor: " g1234o", start: "p", exit: "." };

/** The first wall in a file tells its notation. */
export function notationOf({ rows }: Sheet): Notation {
  const signs = rows.join("");
  const wall = /[*#%]/.exec(signs)?.[0];
  if (wall === "%" && !/[sa]/i.test(signs)) return PAC_MAN;
  if (wall) return { ...LETTERS, wall };
  return /[01]/.test(signs) ? digitsOf(rows) : LETTERS;
}

/** A border may have a way in and a way out. */
const MOST_GAPS = 2;

/** Some authors write 1 for a wall and some 0, so only a wall around the maze can tell. */
function digitsOf(rows: readonly string[]): Notation {
  const uneven = rows.find((row) => row.length !== rows[0].length);
  if (uneven !== undefined) {
    throw new InputError(
      `a maze of digits has rows of one length, but here are ${rows[0].length} and ${uneven.length} tiles`,
    );
  }
  const ends = (row: string): string => row[0] + row[row.length - 1];
  const [top, bottom] = [rows[0], rows[rows.length - 1]];
  const border = top + bottom + rows.slice(1, -1).map(ends).join("");
  const [wall, floor] = top[0] === "1" ? "10" : "01";
  if (ends(top) + ends(bottom) === wall.repeat(4) && border.split(floor).length - 1 <= MOST_GAPS) {
    return { ...LETTERS, wall, floor };
  }
  throw new InputError(
    "the walls may be the 1s or the 0s, and no wall around the maze shows which; draw them with # and the floor with dots",
  );
}

/** The sheet in the game's own notation, with short rows filled up with floor. */
export function gridOf({ rows, locate }: Sheet, notation: Notation): string[] {
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  checkSize({ width, height: rows.length });
  const tiles = new Map<string, string>();
  const { wall, floor, start, exit } = notation;
  for (const [signs, tile] of [
    [wall, WALL],
    [floor, FLOOR],
    [start, START],
    [exit, EXIT],
  ]) {
    for (const sign of signs) tiles.set(sign, tile).set(sign.toUpperCase(), tile);
  }
  const readRow = (signs: string, row: number): string[] =>
    Array.from(signs, (sign, col) => {
      const tile = tiles.get(sign);
      if (tile) return tile;
      const problem = `unexpected ${quote(sign)}; a maze has one kind of wall, spaces, a start and an exit`;
      throw new InputError(problem, locate({ row, col }));
    });
  return rows.map((signs, row) => readRow(signs, row).join("").padEnd(width, FLOOR));
}
