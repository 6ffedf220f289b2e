/** Chooses where to click when nothing is certain. */
import type { Size } from "../../../core/checks.js";
import type { Point } from "../geometry.js";
import type { Knowledge } from "../solver/knowledge.js";
import { riskMap, type Survey } from "../solver/survey.js";
import type { FirstMove } from "../types.js";

export interface Guess {
  readonly cell: number;
  readonly reason: "safest" | "fifty-fifty" | "look-ahead" | "endgame";
  /** What decided it: the chance of winning in an endgame, the look-ahead's score, or its safety. */
  readonly figure: number;
  /** A cell with less risk, and its figure unless it can reveal nothing. */
  readonly safest?: { readonly cell: number; readonly figure?: number };
}

export function firstMove({ width, height }: Size, first: FirstMove): Point {
  const inset = (side: number): number => Math.min(side < 16 ? 2 : 3, Math.floor((side - 1) / 2));
  return first === "opening" ? { x: inset(width), y: inset(height) } : { x: 0, y: 0 };
}

/** Undefined if every unknown cell is a mine. */
export function chooseGuess(known: Knowledge, survey: Survey): Guess | undefined {
  const risks = riskMap(known, survey);
  const cells = known.unknownCells().filter((cell) => risks[cell] < 1);
  if (cells.length === 0) return undefined;
  const cell = cells.reduce((best, other) => (risks[other] < risks[best] ? other : best));
  return { cell, reason: "safest", figure: 1 - risks[cell] };
}
