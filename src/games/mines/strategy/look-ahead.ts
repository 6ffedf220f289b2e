/**
 * Scores a guess by its safety, and by the position that each number it may show would leave. A
 * score is in proportion to the chance of winning: 1 is a safe move that frees many tiles.
 *
 * The costs below were fitted by least squares, to how much better one guess did than another when
 * both were played out on the same expert boards.
 */
import type { Census } from "../solver/census.js";
import type { Work } from "../solver/work.js";
import type { Candidate } from "./candidates.js";

/** For having to guess again, and for each unit of risk on the best and the second-best guess. */
const STUCK = 0.015;
const NEXT_RISK = 0.8;
const FALLBACK_RISK = 0.45;
/** For progress that may soon run dry. It is divided by the number of cells that are freed. */
const THIN_PROGRESS = 0.05;
/** For starting on a new front, which leaves the old ones as they are. */
const NEW_FRONT = 0.02;
/** The part of a 50/50's loss that is really saved: some would have been settled by the count. */
const RELIEF = 0.9;

/** The most that a candidate could score. It is cheap, and spares most of them the real work. */
export function ceiling({ risk, relief, outside }: Candidate): number {
  const saved = (RELIEF * relief) / (1 - Math.min(relief, 0.5));
  return (1 - risk) * (1 + saved - (outside ? NEW_FRONT : 0));
}

/** 0 for a dead cell, one that can show only one number: to open it is to learn nothing. */
export function score(census: Census, candidate: Candidate, work: Work): number {
  const outcomes = census.outcomes(candidate.cell, work);
  if (outcomes.length < 2) return 0;
  let value = ceiling(candidate);
  for (const outcome of outcomes) value -= outcome.chance * cost(outcome.census, candidate.cell);
  return value;
}

/** How far the position after opening `opened` falls short of one with plenty of safe moves. */
function cost(census: Census, opened: number): number {
  const { known, outsideCount, outsideRisk } = census;
  let freed = outsideRisk === 0 ? outsideCount : 0;
  let best = outsideCount > 0 ? Math.min(outsideRisk, 0.5) : 0.5;
  let fallback = best;
  census.forEachGroup((cells, risk) => {
    if (risk > 0) {
      fallback = Math.min(fallback, Math.max(best, risk));
      best = Math.min(best, risk);
      return;
    }
    for (const cell of cells) {
      // A safe cell with nothing unknown around it leads nowhere.
      const beside = known.neighbours.steps(cell).includes(opened - cell) ? 1 : 0;
      if (cell !== opened && known.unknownCountAround(cell) > beside) freed++;
    }
  });
  return freed > 0 ? THIN_PROGRESS / freed : STUCK + NEXT_RISK * best + FALLBACK_RISK * fallback;
}
