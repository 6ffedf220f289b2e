/** Finds a few clues that cannot all hold. A proof is a conflict too: with "that cell is a mine". */

import type { Clue, Knowledge } from "./knowledge.js";
import { diagramOf } from "./part.js";
import { findRegions } from "./regions.js";
import { unlessTooHard, type Work } from "./work.js";

/** What it costs to set a clue up for counting, beside the counting itself. */
const STEPS_A_CLUE = 20;

/**
 * Clues that conflict with each other and with `supposed`, sought outwards from the cells `near`.
 * If the work allows, none of them can be left out. Undefined if there is no such conflict.
 */
export function findConflict(
  known: Knowledge,
  near: readonly number[],
  supposed: readonly Clue[],
  work: Work,
): Clue[] | undefined {
  const taken = new Map<number, Clue>();
  for (let cells = near; cells.length > 0; ) {
    const ring: Clue[] = [];
    for (const cell of cells) {
      for (const step of [0, ...known.neighbors.steps(cell)]) {
        if (!known.isOpen(cell + step) || taken.has(cell + step)) continue;
        const clue = known.clueAt(cell + step);
        taken.set(clue.at, clue);
        ring.push(clue);
      }
    }
    const clues = [...taken.values()];
    if (conflict([...supposed, ...clues], work)) return pareDown(clues, supposed, work);
    cells = ring.flatMap((clue) => clue.cells);
  }
  return undefined;
}

function conflict(clues: readonly Clue[], work: Work): boolean {
  work.spend(STEPS_A_CLUE * clues.length);
  if (clues.some(({ cells, mines }) => mines < 0 || mines > cells.length)) return true;
  return findRegions(clues).some((region) => diagramOf(region, work).ends.length === 0);
}

/** Tries leaving out each clue, the farthest first. */
function pareDown(clues: Clue[], supposed: readonly Clue[], work: Work): Clue[] {
  let needed = clues;
  unlessTooHard(() => {
    for (const clue of clues.toReversed()) {
      const others = needed.filter((other) => other !== clue);
      if (conflict([...supposed, ...others], work)) needed = others;
    }
  });
  return needed.sort((a, b) => a.at - b.at);
}
