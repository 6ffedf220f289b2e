/** Picks the guess with the best score, and looks further when the choice is close. */
import type { Census } from "../solver/census.js";
import { unlessTooHard, type Work } from "../solver/work.js";
import type { Candidate } from "./candidates.js";
import { Scorer } from "./scorer.js";
import { type Guess, TOLERANCE } from "./types.js";

/** A second move seldom changes a score by more than this. */
const CLOSE = 0.015;
const MOST_FINALISTS = 3;

/** Undefined if every candidate is dead. Out of work, it goes by what it has scored so far. */
export function lookAhead(census: Census, candidates: Candidate[], work: Work): Guess | undefined {
  const scorer = new Scorer(census.known, work);
  const scores = new Map<number, number>();
  unlessTooHard(() => {
    let best = 0;
    for (const candidate of scorer.mostPromisingFirst(candidates)) {
      if (scorer.ceiling(candidate) < best - CLOSE / 2) break;
      const score = scorer.score(census, candidate);
      scores.set(candidate.cell, score);
      best = Math.max(best, score);
    }
    correctFinalists(scores, best, (cell) => scorer.correction(census, cell));
  });

  let [cell, figure] = [0, 0];
  for (const [other, score] of scores)
    if (score > figure + TOLERANCE) [cell, figure] = [other, score];
  if (figure === 0) return undefined;
  const figureFor = (other: number): number | undefined => {
    const candidate = candidates.find((each) => each.cell === other);
    work.refill();
    return scores.get(other) ?? unlessTooHard(() => candidate && scorer.score(census, candidate));
  };
  const among = candidates.map((candidate) => candidate.cell);
  return { cell, reason: "look-ahead", figure, among, figureFor };
}

/** Cells with the same score are mostly mirror images, so the first stands for them all. */
function correctFinalists(
  scores: Map<number, number>,
  best: number,
  correction: (cell: number) => number,
): void {
  const finalists: { score: number; cells: number[] }[] = [];
  for (const [cell, score] of scores) {
    if (score === 0 || score < best - CLOSE) continue;
    const twin = finalists.find((finalist) => Math.abs(finalist.score - score) < TOLERANCE);
    if (twin) twin.cells.push(cell);
    else finalists.push({ score, cells: [cell] });
  }
  if (finalists.length < 2) return;
  for (const { score, cells } of finalists
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_FINALISTS)) {
    const corrected = score + correction(cells[0]);
    for (const cell of cells) scores.set(cell, corrected);
  }
}
