/** Picks the guess with the best score, and looks further when the choice is close. */
import type { Census } from "../../solver/counting/census.js";
import { unlessTooHard, type Work } from "../../solver/counting/work.js";
import type { Candidate } from "./candidates.js";
import { Scorer } from "./scorer.js";
import { type Guess, TOLERANCE } from "./types.js";

/** Looking further seldom makes up for a greater gap than this. */
const CLOSE = 0.022;
const MOST_FINALISTS = 4;
/** What the costs take off even a good guess, which spares scoring those that cannot come close. */
const USUAL_COST = 0.015;

/** By cell. */
type Scores = Map<number, number>;

/** Undefined if every candidate is dead. Out of work, it goes by what it has scored so far. */
export function lookAhead(census: Census, candidates: Candidate[], work: Work): Guess | undefined {
  const scorer = new Scorer(census.known, work);
  const scores = scoreCandidates(census, candidates, scorer);
  const finalists = finalistsOf(scores);
  if (finalists.length === 0) return undefined;

  // Looking further tends to lower a score, so the two kinds are never compared with each other.
  const deeper: Scores = new Map();
  unlessTooHard(() => {
    if (finalists.length < 2) return;
    for (const [cell, score] of finalists)
      deeper.set(cell, score + scorer.correction(census, cell));
  });
  const isDeep = deeper.size > 1;
  const [cell, figure] = isDeep ? bestFirst(deeper)[0] : finalists[0];

  const figureFor = (other: number): number | undefined => {
    const candidate = candidates.find((each) => each.cell === other);
    work.refill();
    return unlessTooHard(() => {
      const score = candidate && scorer.score(census, candidate);
      return score && isDeep ? score + scorer.correction(census, other) : score;
    });
  };
  const among = candidates.map((candidate) => candidate.cell);
  return { cell, reason: "look-ahead", figure, among, figureFor };
}

/** Leaves out the dead cells, and those that cannot come close to the best. */
function scoreCandidates(census: Census, candidates: Candidate[], scorer: Scorer): Scores {
  const scores: Scores = new Map();
  unlessTooHard(() => {
    let best = 0;
    for (const candidate of scorer.mostPromisingFirst(candidates)) {
      if (scorer.ceiling(candidate) - USUAL_COST < best - CLOSE) break;
      const score = scorer.score(census, candidate);
      if (score > 0) scores.set(candidate.cell, score);
      best = Math.max(best, score);
    }
  });
  return scores;
}

/** Cells with the same score are mostly mirror images, so the first stands for them all. */
function finalistsOf(scores: Scores): [number, number][] {
  const ranked = bestFirst(scores);
  return ranked
    .filter(([, score], place) => place === 0 || score < ranked[place - 1][1] - TOLERANCE)
    .filter(([, score]) => score >= ranked[0][1] - CLOSE)
    .slice(0, MOST_FINALISTS);
}

function bestFirst(scores: Scores): [number, number][] {
  return [...scores].sort(([, a], [, b]) => (Math.abs(a - b) < TOLERANCE ? 0 : b - a));
}
