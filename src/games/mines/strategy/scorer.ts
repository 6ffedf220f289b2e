/**
 * Scores a guess by its safety, and by the position that each number it may show would leave. A
 * score is in proportion to the chance of winning: 1 is a safe move that frees many tiles.
 */
import type { Census } from "../solver/census.js";
import type { Knowledge } from "../solver/knowledge.js";
import type { Work } from "../solver/work.js";
import { type Candidate, findCandidates } from "./candidates.js";

/**
 * What comes off a score. They were fitted by least squares, to how much better one guess did than
 * another when both were played out on the same expert boards.
 */
interface Costs {
  /** For having to guess again, and for each unit of risk on the best and second-best guess. */
  readonly stuck: number;
  readonly nextRisk: number;
  readonly fallbackRisk: number;
  /** For progress that may soon run dry. It is divided by the number of cells that are freed. */
  readonly thinProgress: number;
  /** For starting on a new front, which leaves the old ones as they are. */
  readonly newFront: number;
}

const EARLY: Costs = {
  stuck: 0.015,
  nextRisk: 0.8,
  fallbackRisk: 0.47,
  thinProgress: 0.05,
  newFront: 0.02,
};
const LATE: Costs = {
  stuck: 0.005,
  nextRisk: 0.9,
  fallbackRisk: 0.2,
  thinProgress: 0.03,
  newFront: 0.005,
};
/** Shares of the board that are still unknown. */
const LATE_GAME = 0.4;
const OPENING = 0.92;

/** The part of a 50/50's loss that is really saved: the count would have settled some. */
const RELIEF = 0.95;
/** How far a second move's result replaces the costs' guess at it. */
const TRUST_IN_DEPTH = 0.8;
/** A second move is tried only after a likely outcome that frees few cells, and among few guesses. */
const LEAST_CHANCE = 0.06;
const MOST_FREED = 2;
const MOST_SECOND_GUESSES = 8;

/** A position after some supposed openings. */
interface Prospect {
  /** How far it falls short of one with plenty of safe moves. */
  readonly cost: number;
  /** Safe cells beside the clues that may lead on. */
  readonly freed: readonly number[];
}

export class Scorer {
  readonly #known: Knowledge;
  readonly #costs: Costs;
  readonly #work: Work;

  constructor(known: Knowledge, work: Work) {
    this.#known = known;
    this.#costs = known.unknownCount > LATE_GAME * known.cellCount ? EARLY : LATE;
    this.#work = work;
  }

  /** The most that a candidate could score. It is cheap, and spares most of them the real work. */
  ceiling({ risk, relief, outside }: Candidate): number {
    const saved = (RELIEF * relief) / (1 - Math.min(relief, 0.5));
    return (1 - risk) * (1 + saved - (outside ? this.#costs.newFront : 0));
  }

  /** Rounding keeps equal candidates in their order, whatever the last bits of their risks. */
  mostPromisingFirst(candidates: readonly Candidate[]): Candidate[] {
    const rounded = (candidate: Candidate): number => Math.round(1e9 * this.ceiling(candidate));
    return candidates.toSorted((a, b) => rounded(b) - rounded(a));
  }

  /** 0 for a dead cell, one that can show only one number: to open it is to learn nothing. */
  score(census: Census, candidate: Candidate, earlier: readonly number[] = []): number {
    const outcomes = census.outcomes(candidate.cell, this.#work);
    if (outcomes.length < 2) return 0;
    const opened = [...earlier, candidate.cell];
    let score = this.ceiling(candidate);
    for (const { chance, census: next } of outcomes)
      score -= chance * this.#judge(next, opened).cost;
    return score;
  }

  /** What to add to a cell's score, on looking one move further. */
  correction(census: Census, cell: number): number {
    let correction = 0;
    for (const { chance, census: next } of census.outcomes(cell, this.#work)) {
      if (chance < LEAST_CHANCE) continue;
      const { cost, freed } = this.#judge(next, [cell]);
      if (freed.length > MOST_FREED || (next.outsideCount > 0 && next.outsideRisk === 0)) continue;
      const deeper =
        freed.length > 0
          ? this.#costOfOpening(next, freed[0], cell)
          : this.#costOfGuessing(next, cell);
      correction += chance * (cost - (deeper ?? cost));
    }
    return TRUST_IN_DEPTH * correction;
  }

  #costOfOpening(census: Census, safe: number, earlier: number): number {
    let cost = 0;
    for (const { chance, census: next } of census.outcomes(safe, this.#work)) {
      cost += chance * this.#judge(next, [earlier, safe]).cost;
    }
    return cost;
  }

  #costOfGuessing(census: Census, earlier: number): number | undefined {
    // In the opening, the costs alone measured as well, and most guesses are made there.
    if (this.#known.unknownCount > OPENING * this.#known.cellCount) return undefined;
    this.#work.spend(this.#known.cellCount);
    const guesses = findCandidates(census, []).filter(({ risk }) => risk > 0);
    let best = 0;
    for (const guess of this.mostPromisingFirst(guesses).slice(0, MOST_SECOND_GUESSES)) {
      if (this.ceiling(guess) > best) best = Math.max(best, this.score(census, guess, [earlier]));
    }
    return best > 0 ? 1 - best : undefined;
  }

  #judge(census: Census, opened: readonly number[]): Prospect {
    const { outsideCount, outsideRisk } = census;
    const freed: number[] = [];
    let best = outsideCount > 0 ? Math.min(outsideRisk, 0.5) : 0.5;
    let fallback = best;
    census.forEachGroup((cells, risk) => {
      if (risk > 0) {
        fallback = Math.min(fallback, Math.max(best, risk));
        best = Math.min(best, risk);
      } else {
        for (const cell of cells) if (this.#leadsOn(cell, opened)) freed.push(cell);
      }
    });
    const { stuck, nextRisk, fallbackRisk, thinProgress } = this.#costs;
    const count = freed.length + (outsideRisk === 0 ? outsideCount : 0);
    const cost =
      count > 0 ? thinProgress / count : stuck + nextRisk * best + fallbackRisk * fallback;
    return { cost, freed };
  }

  /** A safe cell tells nothing if nothing around it is unknown. */
  #leadsOn(cell: number, opened: readonly number[]): boolean {
    if (opened.includes(cell)) return false;
    const steps = this.#known.neighbours.steps(cell);
    let unknown = this.#known.unknownCountAround(cell);
    for (const other of opened) if (steps.includes(other - cell)) unknown--;
    return unknown > 0;
  }
}
