/** Finds the simplest reason why some tile is safe. */
import { findConflict } from "../counting/conflict.js";
import type { Clue, Knowledge } from "../counting/knowledge.js";
import { WORK_LIMIT } from "../counting/survey.js";
import { unlessTooHard, Work } from "../counting/work.js";

export interface Proof {
  /** One number, two that overlap, several together, or the board's mine count. */
  readonly rule: "single" | "pair" | "group" | "count";
  readonly safe: readonly number[];
  /** For a pair, the second is the one that touches the safe cells. */
  readonly clues: readonly Clue[];
}

/** No group is smaller, since two clues are a pair. */
const SMALLEST_GROUP = 3;

/** A number that has all its mines. */
export function singleProof(clues: readonly Clue[]): Proof | undefined {
  const clue = clues.find(({ mines }) => mines === 0);
  return clue && { rule: "single", safe: clue.cells, clues: [clue] };
}

/** A number that must put so many mines beside another that the other has all it needs. */
export function pairProof(clues: readonly Clue[]): Proof | undefined {
  let overlapping: Proof | undefined;
  for (const [first, second] of tightPairs(clues)) {
    const safe = cellsOnlyIn(second, first);
    if (safe.length === 0) continue;
    const proof: Proof = { rule: "pair", safe, clues: [first, second] };
    // One number wholly inside another's reach is the easier kind to see.
    if (cellsOnlyIn(first, second).length === 0) return proof;
    overlapping ??= proof;
  }
  return overlapping;
}

/** Pairs in which the first number's own tiles must all be mines, and the second's own all safe. */
export function* tightPairs(clues: readonly Clue[]): Generator<[Clue, Clue]> {
  const cluesOf = new Map<number, Clue[]>();
  for (const clue of clues) {
    for (const cell of clue.cells) cluesOf.set(cell, [...(cluesOf.get(cell) ?? []), clue]);
  }
  for (const first of clues) {
    for (const second of first.cells.flatMap((cell) => cluesOf.get(cell) ?? [])) {
      if (first === second || first.mines < second.mines) continue;
      if (first.mines - cellsOnlyIn(first, second).length === second.mines) yield [first, second];
    }
  }
}

export function cellsOnlyIn(clue: Clue, other: Clue): number[] {
  return clue.cells.filter((cell) => !other.cells.includes(cell));
}

/** The fewest numbers that clear one of the `safe` cells; if no numbers do, the count does. */
export function deeperProof(known: Knowledge, safe: readonly number[]): Proof {
  const work = new Work(WORK_LIMIT);
  let best: Proof | undefined;
  unlessTooHard(() => {
    for (const cell of safe) {
      const clues = findConflict(known, [cell], [{ at: cell, cells: [cell], mines: 1 }], work);
      if (!clues || (best && best.clues.length <= clues.length)) continue;
      best = { rule: "group", safe: [cell], clues };
      if (clues.length <= SMALLEST_GROUP) break;
    }
  });
  // Out of work, all that can be said is that the numbers and the count together prove it.
  return best ?? { rule: "count", safe, clues: known.clues() };
}
