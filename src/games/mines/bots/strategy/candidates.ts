/** The cells that are worth a closer look as a guess. */
import type { Census } from "../../solver/counting/census.js";
import type { Knowledge } from "../../solver/counting/knowledge.js";
import { findReliefs, type Threat } from "./fifty-fifty.js";

export interface Candidate {
  readonly cell: number;
  readonly risk: number;
  /** How far the chance of a loss to a 50/50 falls, if this cell proves safe. */
  readonly relief: number;
  /** No clue touches it. */
  readonly outside: boolean;
  /** It lies in a corner of the board. */
  readonly corner: boolean;
}

/** Of the cells that no clue touches, only so many near the clues are looked at. */
const MOST_NEAR_CELLS = 8;
const NO_RELIEFS: ReadonlyMap<number, number> = new Map();

export function findCandidates(census: Census, threats: readonly Threat[]): Candidate[] {
  const reliefs = threats.length > 0 ? findReliefs(census, threats) : NO_RELIEFS;
  const corners = unknownCorners(census.known);
  const candidates: Candidate[] = [];
  const add = (cells: Iterable<number>, risk: number, outside = false): void => {
    for (const cell of cells) {
      const relief = reliefs.get(cell) ?? 0;
      candidates.push({ cell, risk, relief, outside, corner: corners.includes(cell) });
    }
  };
  census.forEachGroup(add);
  const others = [...corners, ...reliefs.keys()].filter((cell) => !census.partOf(cell));
  add(new Set([...promisingOutsideCells(census), ...others]), census.outsideRisk, true);
  return candidates.filter(({ risk }) => risk < 1);
}

function unknownCorners(known: Knowledge): number[] {
  const { bounds, cellCount } = known;
  const corners = [0, bounds.width - 1, cellCount - bounds.width, cellCount - 1];
  return corners.filter((cell) => known.isUnknown(cell));
}

/** A number tells the more, the fewer neighbors it has that nothing is known about. */
function promisingOutsideCells(census: Census): number[] {
  const { known } = census;
  const touching = new Map<number, number>();
  census.forEachGroup((cells) => {
    for (const cell of cells) {
      for (const other of known.unknownAround(cell)) {
        if (!census.partOf(other)) touching.set(other, (touching.get(other) ?? 0) + 1);
      }
    }
  });
  const strangers = (cell: number): number =>
    known.unknownCountAround(cell) - (touching.get(cell) ?? 0);
  const near = [...touching.keys()].sort((a, b) => strangers(a) - strangers(b) || a - b);

  // All that lie far from the clues are alike but for their number of neighbors, so one will do.
  let far: number[] = [];
  let fewest = Infinity;
  for (let cell = 0; cell < known.cellCount; cell++) {
    if (!known.isUnknown(cell)) continue;
    const around = known.unknownCountAround(cell);
    if (around === 0 || around >= fewest || touching.has(cell) || census.partOf(cell)) continue;
    far = [cell];
    fewest = around;
  }
  return near.slice(0, MOST_NEAR_CELLS).concat(far);
}
