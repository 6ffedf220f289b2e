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

/** Signs that stand for a tile only in a maze that has none of the usual ones for it. */
const SPARE = { floor: "-_o0", start: "p@", exit: "xtd$" };

export function notationOf({ rows }: Sheet): Notation {
  const signs = rows.join("").toLowerCase();
  const wall = /[*#%█▓■]/.exec(signs)?.[0] ?? letterAround(rows);
  if (wall === "%" && !/[sa]/.test(signs)) return PAC_MAN;
  const usual = wall ? { ...LETTERS, wall } : /[01]/.test(signs) ? digitsOf(rows) : LETTERS;
  const signsFor = (tile: keyof typeof SPARE): string => {
    const isUsed = (sign: string): boolean => sign !== usual.wall && signs.includes(sign);
    const spare = [...usual[tile]].some(isUsed) ? undefined : [...SPARE[tile]].find(isUsed);
    return usual[tile] + (spare ?? "");
  };
  return { ...usual, floor: signsFor("floor"), start: signsFor("start"), exit: signsFor("exit") };
}

/** X, W, T or @ is a wall where it stands in each corner. */
function letterAround(rows: readonly string[]): string | undefined {
  return /^([xwt@])\1{3}$/.exec(cornersOf(rows).toLowerCase())?.[1];
}

function ends(row: string): string {
  return row[0] + row[row.length - 1];
}

function cornersOf(rows: readonly string[]): string {
  return ends(rows[0]) + ends(rows[rows.length - 1]);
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
  const [top, bottom] = [rows[0], rows[rows.length - 1]];
  const border = top + bottom + rows.slice(1, -1).map(ends).join("");
  const [wall, floor] = top[0] === "1" ? "10" : "01";
  if (cornersOf(rows) === wall.repeat(4) && border.split(floor).length - 1 <= MOST_GAPS) {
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
