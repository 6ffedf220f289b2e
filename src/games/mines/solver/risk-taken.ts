/** How much risk a move took, beside the least that the position asked for. */
import { chooseGuess, isFiftyFifty, saferThan } from "../bots/strategy/guess.js";
import { TOLERANCE } from "../bots/strategy/types.js";
import type { Knowledge } from "./counting/knowledge.js";
import { proveCertain, riskMap, type Survey, survey, WORK_LIMIT } from "./counting/survey.js";
import { Work } from "./counting/work.js";

export interface Gamble {
  /** The chance that opening the cell sets off a mine. */
  readonly risk: number;
  /** The least risk that could have been taken: 0 if a move was certain. */
  readonly needed: number;
  /** Present if every move was a guess: the cell with that least risk. */
  readonly safest?: number;
}

/**
 * Judges the opening of `cell`, by what is `known`, to which it adds what it proves. A position
 * past the work limit has no exact risks, and is "too hard".
 */
export function judgeOpening(known: Knowledge, cell: number): Gamble | "sound" | "too hard" {
  known.deduce();
  if (known.isMine(cell)) return { risk: 1, ...leastRisk(known, surveyOf(known)) };
  if (!known.isUnknown(cell)) return "sound";
  const odds = surveyOf(known);
  const risk = riskMap(known, odds)[cell];
  const least = leastRisk(known, odds);
  if (risk === 0) {
    // The other tiles that this survey proved need none of their own.
    proveCertain(known, odds);
    return "sound";
  }
  if (!odds.census && risk < 1) return "too hard";
  return risk > least.needed + TOLERANCE ? { risk, ...least } : "sound";
}

/** The chance that any of `cells` is a mine, or undefined past the work limit. It spoils `known`. */
export function riskOfAny(known: Knowledge, cells: readonly number[]): number | undefined {
  let safety = 1;
  for (const cell of cells) {
    known.deduce();
    const odds = surveyOf(known);
    const risk = riskMap(known, odds)[cell];
    if (risk === 1) return 1;
    if (!odds.census && risk > 0) return undefined;
    safety *= 1 - risk;
    known.proveSafe(cell);
  }
  return 1 - safety;
}

export function leastRisk(known: Knowledge, odds: Survey): Omit<Gamble, "risk"> {
  if (hasSafeCell(known)) return { needed: 0 };
  const risks = riskMap(known, odds);
  const cells = known.unknownCells().filter((cell) => risks[cell] < 1);
  // With only mines left, marking them risks nothing.
  if (cells.length === 0) return { needed: 0 };
  const safest = saferThan(cells[0], cells, risks) ?? cells[0];
  return risks[safest] === 0 ? { needed: 0 } : { needed: risks[safest], safest };
}

export function hasSafeCell(known: Knowledge): boolean {
  const { safeCells } = known;
  while (safeCells.length > 0 && known.isOpen(safeCells[safeCells.length - 1])) safeCells.pop();
  return safeCells.length > 0;
}

export function surveyOf(known: Knowledge): Survey {
  const odds = survey(known, new Work(WORK_LIMIT));
  if (!odds) throw new Error("No layout fits a position that was played");
  return odds;
}

/**
 * The safest tile is not always the best: another may tell more, or be one side of a 50/50 that
 * must be faced some time. So the guess that a hint would give is no mistake.
 */
export function isWorthItsRisk(known: Knowledge, cell: number): boolean {
  const odds = surveyOf(known);
  if (odds.census && isFiftyFifty(odds.census, cell)) return true;
  const guess = chooseGuess(known, odds);
  if (!guess || guess.cell === cell) return guess !== undefined;
  return guess.reason === "endgame" && (guess.figureFor?.(cell) ?? 0) >= guess.figure - TOLERANCE;
}
