/**
 * A 50/50 is two layouts that differ by a swap which no other cell can see: every cell that could
 * tell them apart is a mine. No play wins both, so a guess that risks one of them risks nothing.
 */
import type { Census } from "../../solver/counting/census.js";
import type { Clue } from "../../solver/counting/knowledge.js";
import type { Work } from "../../solver/counting/work.js";
import { findChains, findShapes, type Swap } from "./swaps.js";

export interface Threat {
  /** The cells of the swap. */
  readonly cells: readonly number[];
  /** The chance that the game is lost to it: half the chance that it is there. */
  readonly loss: number;
  /** The position if it is there, with its mines on one of the two sides. */
  readonly census: Census;
}

/** The small 50/50s that may be forming along the edge of what is open. */
export function findThreats(census: Census, work: Work): Threat[] {
  return threatsOf(census, findShapes(census.known, edgeOf(census)), work);
}

/** The long ones that are closed in already. Those still forming overlap too much to be added up. */
export function findLongThreats(census: Census, work: Work): Threat[] {
  const chains = findChains(census.known, edgeOf(census), work);
  const closed = chains.filter(({ witnesses }) => witnesses.length === 0);
  return threatsOf(census, closed, work);
}

function edgeOf(census: Census): number[] {
  const edge: number[] = [];
  census.forEachGroup((cells) => edge.push(...cells));
  return edge;
}

function threatsOf(census: Census, swaps: readonly Swap[], work: Work): Threat[] {
  return swaps.flatMap(({ one, other, witnesses }) => {
    const mined = one.concat(witnesses);
    const clues: Clue[] = [
      { at: one[0], cells: mined, mines: mined.length },
      { at: other[0], cells: other, mines: 0 },
    ];
    const there = census.supposing(clues, work);
    return there ? [{ cells: one.concat(other), loss: there.chance, census: there.census }] : [];
  });
}

/**
 * By cell: how much of the loss to 50/50s is out of the way once it has proved safe. A cell gains
 * as far as it is a mine in games that would be lost anyway, and loses if it is safe in those.
 */
export function findReliefs(census: Census, threats: readonly Threat[]): Map<number, number> {
  const risks = new Map<number, number>();
  census.forEachGroup((cells, risk) => {
    for (const cell of cells) risks.set(cell, risk);
  });
  const reliefs = new Map<number, number>();
  for (const threat of threats) {
    threat.census.forEachGroup((cells, riskIfThere) => {
      for (const cell of cells) {
        const risk = risks.get(cell) ?? census.outsideRisk;
        const share = threat.cells.includes(cell) ? 1 : (riskIfThere - risk) / (1 - risk);
        if (risk < 1) reliefs.set(cell, (reliefs.get(cell) ?? 0) + share * threat.loss);
      }
    });
  }
  return reliefs;
}
