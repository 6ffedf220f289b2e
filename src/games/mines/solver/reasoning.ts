/** The kinds of reasoning that go beyond a single number. Each proves what it can, and says if it did. */

import { estimate } from "./counting/estimate.js";
import type { Knowledge } from "./counting/knowledge.js";
import { diagramOf } from "./counting/part.js";
import { findRegions } from "./counting/regions.js";
import { proveCertain, survey } from "./counting/survey.js";
import { unlessTooHard, type Work } from "./counting/work.js";
import { cellsOnlyIn, tightPairs } from "./hints/proof.js";

export type Reasoning = (known: Knowledge, work: Work) => boolean;

/** Two numbers that share tiles, as in the patterns 1-1 and 1-2. */
export const byPairs: Reasoning = (known) => {
  const before = known.unknownCount;
  for (const [first, second] of tightPairs(known.clues())) {
    for (const cell of cellsOnlyIn(first, second)) known.proveMine(cell);
    for (const cell of cellsOnlyIn(second, first)) known.proveSafe(cell);
  }
  return known.unknownCount < before;
};

/** Any number of numbers together, but not the mine count: an estimate takes each region alone. */
export const byGroups: Reasoning = (known, work) => {
  const diagrams = unlessTooHard(() => findRegions(known.clues()).map((it) => diagramOf(it, work)));
  return diagrams !== undefined && proveCertain(known, estimate(known, diagrams, []));
};

/** All the numbers and the mine count: everything that can be known. */
export const byCount: Reasoning = (known, work) => {
  const result = survey(known, work);
  return result !== undefined && proveCertain(known, result);
};
