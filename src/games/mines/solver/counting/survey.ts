/** The risk on every unknown cell: exact within a work limit, and past it an estimate. */
import { Census } from "./census.js";
import type { Diagram } from "./diagram.js";
import { balancedOdds, estimate, type Risks } from "./estimate.js";
import type { Knowledge } from "./knowledge.js";
import { averageOdds } from "./mine-count.js";
import { diagramOf } from "./part.js";
import { findRegions } from "./regions.js";
import { unlessTooHard, type Work } from "./work.js";

/** The steps that one position may take: about a second. */
export const WORK_LIMIT = 12_000_000;

export interface Survey extends Risks {
  /** Absent if the risks are estimates. Even then, a risk of 0 or 1 is proved. */
  readonly census?: Census;
}

/** Undefined if no layout fits. */
export function survey(known: Knowledge, work: Work): Survey | undefined {
  const { min, max } = known.bounds.mineCount;
  if (known.mines.length > max || known.mines.length + known.unknownCount < min) return undefined;
  const regions = findRegions(known.clues()).sort((a, b) => a.groups.length - b.groups.length);
  const diagrams: Diagram[] = [];
  const counted = unlessTooHard(() => {
    for (const region of regions) diagrams.push(diagramOf(region, work));
    const census = Census.of(known, diagrams, averageOdds(known), work);
    if (!census || census.exact) return { census };
    // The count is far from what these clues would usually need.
    return { census: Census.of(known, diagrams, balancedOdds(known, diagrams), work) };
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
    prove(census.outsideCells(), outsideRisk);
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
