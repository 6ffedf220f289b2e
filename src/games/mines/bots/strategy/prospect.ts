/** Sums up a position that a guess may lead to: what is safe there, and how risky the rest is. */
import type { Census } from "../../solver/counting/census.js";
import type { Knowledge } from "../../solver/counting/knowledge.js";
import { TOLERANCE } from "./types.js";

export interface Prospect {
  /** Safe cells beside the clues that can still tell something. */
  readonly freed: readonly number[];
  /** Roughly, the chance that none of them settles all of its neighbors. */
  readonly dryness: number;
  /** The risks of the best and the second-best guess, leaving out dead cells. */
  readonly nextRisk: number;
  readonly fallbackRisk: number;
}

const UNTOUCHED = -1;
const WORST_RISK = 0.5;

export class Prospector {
  readonly #known: Knowledge;
  /** By cell, while a position is being read. */
  readonly #risks: Float64Array;

  constructor(known: Knowledge) {
    this.#known = known;
    this.#risks = new Float64Array(known.cellCount).fill(UNTOUCHED);
  }

  /** `opened` are the cells that were supposed open, to reach `census`. */
  read(census: Census, opened: readonly number[]): Prospect {
    const { outsideCount, outsideRisk } = census;
    census.forEachGroup((cells, risk) => {
      for (const cell of cells) this.#risks[cell] = risk;
    });
    const freed: number[] = [];
    let dryness = 1;
    let nextRisk = outsideCount > 0 ? Math.min(outsideRisk, WORST_RISK) : WORST_RISK;
    let fallbackRisk = nextRisk;
    census.forEachGroup((cells, risk) => {
      if (risk >= fallbackRisk && risk > 0) return;
      for (const cell of cells) {
        if (opened.includes(cell) || this.#seemsDead(cell, outsideRisk)) continue;
        if (risk > 0) {
          fallbackRisk = Math.max(nextRisk, risk);
          nextRisk = Math.min(nextRisk, risk);
          return;
        }
        freed.push(cell);
        dryness *= 1 - this.#chanceToSettle(cell, outsideRisk);
      }
    });
    census.forEachGroup((cells) => {
      for (const cell of cells) this.#risks[cell] = UNTOUCHED;
    });
    return { freed, dryness, nextRisk, fallbackRisk };
  }

  /**
   * If the cells around always hold the same number of mines, their risks add up to a whole number.
   * That seldom happens otherwise, and it is far cheaper to test than the layouts are.
   */
  #seemsDead(cell: number, outsideRisk: number): boolean {
    let mines = 0;
    for (const step of this.#known.neighbors.steps(cell)) {
      mines += this.#riskAt(cell + step, outsideRisk);
    }
    return isWhole(mines) || isWhole(mines + this.#risks[cell]);
  }

  /** That the doubtful cells around are all safe or all mines, as if each were independent. */
  #chanceToSettle(cell: number, outsideRisk: number): number {
    let allSafe = 1;
    let allMines = 1;
    for (const step of this.#known.neighbors.steps(cell)) {
      const risk = this.#riskAt(cell + step, outsideRisk);
      if (risk === 0 || risk === 1) continue;
      allSafe *= 1 - risk;
      allMines *= risk;
    }
    return allSafe + allMines;
  }

  #riskAt(cell: number, outsideRisk: number): number {
    if (!this.#known.isUnknown(cell)) return 0;
    return this.#risks[cell] === UNTOUCHED ? outsideRisk : this.#risks[cell];
  }
}

const isWhole = (value: number): boolean => Math.abs(value - Math.round(value)) < TOLERANCE;
