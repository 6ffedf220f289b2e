/** The look-ahead's weights, for each stage of a game. */
import type { Knowledge } from "../../solver/counting/knowledge.js";

/**
 * What comes off a score. They were fitted by least squares, to how much better one guess did than
 * another when both were played out on the same expert boards.
 */
export interface Costs {
  /** For having to guess again, and for each unit of risk on the best and second-best guess. */
  readonly stuck: number;
  readonly nextRisk: number;
  readonly fallbackRisk: number;
  /** For progress that may soon run dry. It is divided by the number of cells that are freed. */
  readonly thinProgress: number;
  /** For each unit of risk on the guess that follows, if it does run dry. */
  readonly dryRisk: number;
  /** For starting on a new front, which leaves the old ones as they are. */
  readonly newFront: number;
  /** This one is a gain: a mine in a corner would often have cost a guess later on. */
  readonly corner: number;
}

const OPENING: Costs = {
  stuck: 0.033,
  nextRisk: 0.93,
  fallbackRisk: 0.28,
  thinProgress: 0.04,
  dryRisk: 0.27,
  newFront: 0.009,
  corner: 0.016,
};
const MIDDLE: Costs = {
  stuck: 0.019,
  nextRisk: 0.68,
  fallbackRisk: 0.52,
  thinProgress: 0.031,
  dryRisk: 0.29,
  newFront: 0.018,
  corner: 0.038,
};
const LATE: Costs = {
  stuck: 0.024,
  nextRisk: 0.62,
  fallbackRisk: 0.21,
  thinProgress: 0.025,
  dryRisk: 0.18,
  newFront: 0.01,
  corner: 0.011,
};

/** Shares of the board that are still unknown. */
const OPENING_ENDS = 0.92;
const MIDDLE_ENDS = 0.4;

export function isOpening({ unknownCount, cellCount }: Knowledge): boolean {
  return unknownCount > OPENING_ENDS * cellCount;
}

export function costsFor(known: Knowledge): Costs {
  if (isOpening(known)) return OPENING;
  return known.unknownCount > MIDDLE_ENDS * known.cellCount ? MIDDLE : LATE;
}
