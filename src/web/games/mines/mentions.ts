/** Nobody wants to count to column 27, so advice calls tiles A, B, C, and the board shows which. */
import type { Point } from "../../../games/mines/rules/geometry.js";

export interface Mention extends Point {
  readonly letter: string;
}

const LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ";

/** Stands for a tile in the solver's text, until `readMentions` gives it a letter. */
export function mention({ x, y }: Point): string {
  return `{${x} ${y}}`;
}

/** The text in pieces. Tiles get their letters in the order in which they are first mentioned. */
export function readMentions(text: string): (string | Mention)[] {
  const seen: string[] = [];
  return text.split(/\{(\d+ \d+)\}/).map((piece, index) => {
    if (index % 2 === 0) return piece;
    if (!seen.includes(piece)) seen.push(piece);
    const [x, y] = piece.split(" ").map(Number);
    const place = seen.indexOf(piece);
    return { x, y, letter: LETTERS[place % LETTERS.length].repeat(1 + place / LETTERS.length) };
  });
}
