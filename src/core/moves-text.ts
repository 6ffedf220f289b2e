/** Reads the moves of a long replay in little memory, by sharing those that are equal. */

const OPENING = /"moves":\s*\[(?=\[)/;
/** Stands in for the moves while the rest is parsed. No game has such a move. */
export const STAND_IN = "read apart";

export interface SplitReplay {
  readonly moves: unknown[][];
  /** The text, with `STAND_IN` as its only move. */
  readonly rest: string;
}

/** Nothing, unless the moves are written as we write them, with no space between two. */
export function splitOffMoves(text: string): SplitReplay | undefined {
  const opening = OPENING.exec(text);
  if (!opening) return undefined;
  const first = opening.index + opening[0].length;
  const known = new Map<string, unknown[]>();
  const moves: unknown[][] = [];
  for (let start = first; text[start] === "["; ) {
    const end = text.indexOf("]", start) + 1;
    const spelling = text.slice(start, end);
    const move = known.get(spelling) ?? parseMove(spelling);
    if (!move) return undefined;
    known.set(spelling, move);
    moves.push(move);
    if (text[end] !== ",") {
      return { moves, rest: `${text.slice(0, first)}["${STAND_IN}"]${text.slice(end)}` };
    }
    start = end + 1;
  }
  return undefined;
}

function parseMove(spelling: string): unknown[] | undefined {
  try {
    return JSON.parse(spelling);
  } catch {
    return undefined;
  }
}
