/** What each tile shows. */
import type { Size } from "../../../core/values/checks.js";
import { toPoint } from "../../../games/mines/rules/geometry.js";
import type { MinesState, Underneath } from "../../../games/mines/rules/state.js";
import type { Tile } from "../../../games/mines/rules/types.js";

export type Face = number | "hidden" | "flag" | "question" | "mine" | "exploded" | "wrong-flag";

/** By cell. Once the game is over, the mines and the wrong flags show. */
export function facesOf(size: Size, state: MinesState, questions: readonly number[] = []): Face[] {
  const doubted = new Set(questions);
  return Array.from({ length: size.width * size.height }, (_, cell) => {
    const point = toPoint(size, cell);
    const tile = state.tile(point);
    if (state.over) return finalFace(tile, state.underneath(point), state.won);
    return tile === "hidden" && doubted.has(cell) ? "question" : faceOf(tile);
  });
}

export function faceOf(tile: Tile): Face {
  return tile === "marked" ? "flag" : tile;
}

function finalFace(tile: Tile, underneath: Underneath, won: boolean): Face {
  if (typeof underneath === "number") return tile === "marked" ? "wrong-flag" : tile;
  return won || tile === "marked" ? "flag" : underneath;
}

const SPOKEN = {
  hidden: "hidden",
  flag: "flagged",
  question: "question mark",
  mine: "mine",
  exploded: "exploded mine",
  "wrong-flag": "wrongly flagged",
} as const;

export function describeTile(size: Size, cell: number, face: Face): string {
  const { x, y } = toPoint(size, cell);
  const state = typeof face === "number" ? face || "blank" : SPOKEN[face];
  return `Row ${y + 1}, column ${x + 1}: ${state}`;
}
