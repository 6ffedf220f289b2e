/**
 * Scores a guess by its safety, and by the position that each number it may show would leave. A
 * score is in proportion to the chance of winning: 1 is a safe move that frees many tiles.
 */
import type { Census } from "../../solver/counting/census.js";
import type { Knowledge } from "../../solver/counting/knowledge.js";
import type { Work } from "../../solver/counting/work.js";
import { type Candidate, findCandidates } from "./candidates.js";
import { type Costs, costsFor, isOpening } from "./costs.js";
import { type Prospect, Prospector } from "./prospect.js";

/** The part of a 50/50's loss that is really saved: some overlap, and the count would settle some. */
const RELIEF = 0.77;
/** How far the result of further moves replaces the costs' guess at it. */
const TRUST_IN_DEPTH = 0.8;
/** A further move is tried only on a likely line that frees few cells, and among few guesses. */
const LEAST_CHANCE = 0.06;
const MOST_FREED = 2;
const LONGEST_LINE = 4;
const MOST_SECOND_GUESSES = 8;

export class Scorer {
  readonly #known: Knowledge;
  readonly #costs: Costs;
  readonly #prospector: Prospector;
  readonly #work: Work;

  constructor(known: Knowledge, work: Work) {
    this.#known = known;
    this.#costs = costsFor(known);
    this.#prospector = new Prospector(known);
    this.#work = work;
  }

  /** The most that a candidate could score. It is cheap, and spares most of them the real work. */
  ceiling({ risk, relief, outside, corner }: Candidate): number {
    const saved = (RELIEF * relief) / (1 - Math.min(relief, 0.5));
    const place = (corner ? this.#costs.corner : 0) - (outside ? this.#costs.newFront : 0);
    return (1 - risk) * (1 + saved + place);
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
    for (const { chance, census: next } of outcomes) {
      score -= chance * this.#cost(next, this.#prospector.read(next, opened));
    }
    return score;
  }

  /** What to add to a cell's score, on looking further. */
  correction(census: Census, cell: number): number {
    let correction = 0;
    for (const { chance, census: next } of census.outcomes(cell, this.#work)) {
      const prospect = this.#prospector.read(next, [cell]);
      const deeper = this.#deeperCost(next, prospect, [cell], chance);
      correction += chance * (this.#cost(next, prospect) - deeper);
    }
    return TRUST_IN_DEPTH * correction;
  }

  /** How far a position falls short of one with plenty of safe moves. */
  #cost(census: Census, { freed, dryness, nextRisk, fallbackRisk }: Prospect): number {
    const costs = this.#costs;
    const count = freed.length + (census.outsideRisk === 0 ? census.outsideCount : 0);
    if (count > 0) return costs.thinProgress / count + costs.dryRisk * dryness * nextRisk;
    return costs.stuck + costs.nextRisk * nextRisk + costs.fallbackRisk * fallbackRisk;
  }

  /** As `#cost`, but plays on while a line is likely and its safe cells are few. */
  #deeperCost(census: Census, prospect: Prospect, opened: number[], likelihood: number): number {
    const { freed } = prospect;
    const plenty =
      freed.length > MOST_FREED || (census.outsideCount > 0 && census.outsideRisk === 0);
    if (plenty || likelihood < LEAST_CHANCE || opened.length >= LONGEST_LINE) {
      return this.#cost(census, prospect);
    }
    if (freed.length === 0)
      return this.#costOfGuessing(census, opened) ?? this.#cost(census, prospect);
    const line = [...opened, freed[0]];
    let cost = 0;
    for (const { chance, census: next } of census.outcomes(freed[0], this.#work)) {
      cost +=
        chance *
        this.#deeperCost(next, this.#prospector.read(next, line), line, chance * likelihood);
    }
    return cost;
  }

  #costOfGuessing(census: Census, opened: readonly number[]): number | undefined {
    // In the opening, the costs alone measured as well, and most guesses are made there.
    if (isOpening(this.#known)) return undefined;
    this.#work.spend(this.#known.cellCount);
    const guesses = findCandidates(census, []).filter(({ risk }) => risk > 0);
    let best = 0;
    for (const guess of this.mostPromisingFirst(guesses).slice(0, MOST_SECOND_GUESSES)) {
      if (this.ceiling(guess) > best) best = Math.max(best, this.score(census, guess, opened));
    }
    return best > 0 ? 1 - best : undefined;
  }
}
