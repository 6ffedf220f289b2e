/** The risk on every unknown cell: exact within a work limit, and past it an estimate. */
import { Census, diagramOf, Part } from "./census.js";
import type { Diagram } from "./diagram.js";
import type { Knowledge } from "./knowledge.js";
import { averageOdds } from "./mine-count.js";
import { findRegions, type Region } from "./regions.js";
import { unlessTooHard, type Work } from "./work.js";

/** The steps that one position may take: about a second. */
export const WORK_LIMIT = 12_000_000;

export interface Survey {
  /** Absent if the risks are estimates. Even then, a risk of 0 or 1 is proved. */
  readonly census?: Census;
  /** The risk on the unknown cells that no clue touches. */
  readonly outsideRisk: number;
  forEachGroup(visit: (cells: readonly number[], risk: number) => void): void;
}

/** Undefined if no layout fits. */
export function survey(known: Knowledge, work: Work): Survey | undefined {
  const regions = findRegions(known.clues()).sort((a, b) => a.groups.length - b.groups.length);
  const diagrams: Diagram[] = [];
  const counted = unlessTooHard(() => {
    for (const region of regions) diagrams.push(diagramOf(region, work));
    return { census: Census.of(known, diagrams, work) };
  });
  if (diagrams.some(({ ends }) => ends.length === 0)) return undefined;
  if (counted && !counted.census) return undefined;
  const census = counted?.census;
  if (!census?.exact) return estimate(known, diagrams, regions.slice(diagrams.length));
  return {
    census,
    outsideRisk: census.outsideRisk,
    forEachGroup: (visit) => census.forEachGroup(visit),
  };
}

/** Records the cells that a survey shows to be certain. Returns whether there were any. */
export function proveCertain(known: Knowledge, result: Survey): boolean {
  const before = known.unknownCount;
  const prove = (cells: readonly number[], risk: number): void => {
    if (risk === 0) for (const cell of cells) known.proveSafe(cell);
    if (risk === 1) for (const cell of cells) known.proveMine(cell);
  };
  const { census, outsideRisk } = result;
  if (census?.outsideCount && (outsideRisk === 0 || outsideRisk === 1)) {
    prove(
      known.unknownCells().filter((cell) => !census.partOf(cell)),
      outsideRisk,
    );
  }
  result.forEachGroup(prove);
  return known.unknownCount < before;
}

/** By cell. An open cell's risk is 0. */
export function riskMap(known: Knowledge, result: Survey): Float64Array {
  const risks = new Float64Array(known.cellCount);
  for (let cell = 0; cell < risks.length; cell++) {
    if (known.isUnknown(cell)) risks[cell] = result.outsideRisk;
  }
  for (const cell of known.mines) risks[cell] = 1;
  result.forEachGroup((cells, risk) => {
    for (const cell of cells) risks[cell] = risk;
  });
  return risks;
}

const FITTING_ROUNDS = 20;
const LEAST_DOUBT = 0.001;
const doubted = (risk: number): number => Math.min(Math.max(risk, LEAST_DOUBT), 1 - LEAST_DOUBT);

/** Takes each region alone, as if every cell were a mine at the board's average odds. */
function estimate(known: Knowledge, counted: Diagram[], uncounted: Region[]): Survey {
  const odds = averageOdds(known);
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
