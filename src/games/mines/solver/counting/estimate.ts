/** Risks for a position that is too hard to count. */
import type { Diagram } from "./diagram.js";
import type { Knowledge } from "./knowledge.js";
import { averageOdds } from "./mine-count.js";
import { Part } from "./part.js";
import type { Region } from "./regions.js";

export interface Risks {
  /** The risk on the unknown cells that no clue touches. */
  readonly outsideRisk: number;
  forEachGroup(visit: (cells: readonly number[], risk: number) => void): void;
}

const FITTING_ROUNDS = 20;
const LEAST_DOUBT = 0.001;
const doubted = (risk: number): number => Math.min(Math.max(risk, LEAST_DOUBT), 1 - LEAST_DOUBT);

/** Takes each region alone, as if every cell were a mine at the same odds. */
export function estimate(known: Knowledge, counted: Diagram[], uncounted: Region[]): Risks {
  const odds = uncounted.length > 0 ? averageOdds(known) : balancedOdds(known, counted);
  const density = doubted(odds / (1 + odds));
  const rated = [
    ...counted.map((diagram) => {
      const part = new Part(diagram, odds);
      return { region: diagram.region, risks: part.risks(part.spread.weights) };
    }),
    ...uncounted.map((region) => ({ region, risks: fitToClues(region, density) })),
  ];
  return {
    outsideRisk: density,
    forEachGroup(visit) {
      for (const { region, risks } of rated) {
        for (const [index, { cells }] of region.groups.entries()) visit(cells, risks[index]);
      }
    },
  };
}

/** Nudges the risks, round after round, until those around each clue add up to about its number. */
function fitToClues({ clues, groups }: Region, density: number): number[] {
  let risks = groups.map(() => density);
  for (let round = 0; round < FITTING_ROUNDS; round++) {
    const sums = new Float64Array(clues.length);
    groups.forEach((group, index) => {
      for (const clue of group.clues) sums[clue] += risks[index] * group.cells.length;
    });
    risks = groups.map((group, index) => {
      let factor = 0;
      for (const clue of group.clues) factor += clues[clue].mines / sums[clue];
      return doubted((risks[index] * factor) / group.clues.length);
    });
  }
  return risks;
}

const WIDEST_LOG_ODDS = 16;
const HALVINGS = 14;

/** The odds at which the regions and the cells outside would, on average, hold the mines left. */
export function balancedOdds(known: Knowledge, diagrams: readonly Diagram[]): number {
  const { min, max } = known.bounds.mineCount;
  const groups = diagrams.flatMap(({ region }) => region.groups);
  const outside = groups.reduce((cells, group) => cells - group.cells.length, known.unknownCount);
  let logOdds = 0;
  for (let halving = 1; halving <= HALVINGS; halving++) {
    const odds = Math.exp(logOdds);
    let mines = known.mines.length + (outside * odds) / (1 + odds);
    for (const diagram of diagrams) mines += meanMines(diagram, odds);
    logOdds += (mines < (min + max) / 2 ? WIDEST_LOG_ODDS : -WIDEST_LOG_ODDS) / 2 ** halving;
  }
  return Math.exp(logOdds);
}

function meanMines(diagram: Diagram, odds: number): number {
  const { least, weights } = new Part(diagram, odds).spread;
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.reduce((mean, weight, more) => mean + (more * weight) / total, least);
}
