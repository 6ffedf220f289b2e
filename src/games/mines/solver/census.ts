/** The exact count of a position's layouts, and the odds that follow from it. */
import { ANY_NUMBER, Diagram, type End } from "./diagram.js";
import type { Clue, Knowledge } from "./knowledge.js";
import { averageOdds, Outside, type Spread, spreadOf, type Weighing, weigh } from "./mine-count.js";
import { findRegions, type Region, reversed } from "./regions.js";
import type { Work } from "./work.js";

/** A region with more clues than this is worth walking twice, to start from one of its ends. */
const LONG_REGION = 30;

/** A region's layouts, or those of them that lead to some of its ends. */
export class Part {
  readonly diagram: Diagram;
  readonly spread: Spread;
  readonly #number: number;
  /** The layouts, by mines beyond the least. */
  readonly #counts: number[] = [];

  /** At least one end must show `number`. */
  constructor(diagram: Diagram, odds: number, number = 0) {
    let least = Infinity;
    for (const end of diagram.ends) if (end.number === number) least = Math.min(least, end.mines);
    for (const end of diagram.ends) {
      if (end.number !== number) continue;
      while (this.#counts.length <= end.mines - least) this.#counts.push(0);
      this.#counts[end.mines - least] = diagram.ways[end.node];
    }
    this.diagram = diagram;
    this.spread = spreadOf(least, this.#counts, odds);
    this.#number = number;
  }

  /** By group, given the chances of the region's mine counts. */
  risks(chances: readonly number[]): number[] {
    return this.diagram.risks(({ mines, number }: End) => {
      const more = mines - this.spread.least;
      return number === this.#number ? chances[more] / this.#counts[more] : 0;
    });
  }
}

export function diagramOf(region: Region, work: Work): Diagram {
  return new Diagram(region.clues.length > LONG_REGION ? reversed(region) : region, work);
}

/** What a cell may turn out to show. */
export interface Outcome {
  /** That it is safe, and shows this number. */
  readonly chance: number;
  readonly census: Census;
}

export class Census {
  readonly known: Knowledge;
  readonly parts: readonly Part[];
  /** How many unknown cells no clue touches. */
  readonly outsideCount: number;
  readonly #weighing: Weighing;
  readonly #risks: (readonly number[])[] = [];
  #partOf?: Map<number, Part>;

  private constructor(known: Knowledge, parts: readonly Part[], outside: Outside, by: Weighing) {
    this.known = known;
    this.parts = parts;
    this.outsideCount = outside.cells;
    this.#weighing = by;
  }

  /** Undefined if no layout fits. */
  static take(known: Knowledge, work: Work): Census | undefined {
    const diagrams = findRegions(known.clues()).map((region) => diagramOf(region, work));
    return Census.of(known, diagrams, work);
  }

  static of(known: Knowledge, diagrams: readonly Diagram[], work: Work): Census | undefined {
    return Census.#extend(known, [], diagrams, work);
  }

  static #extend(
    known: Knowledge,
    kept: readonly Part[],
    diagrams: readonly Diagram[],
    work: Work,
  ): Census | undefined {
    if (diagrams.some(({ ends }) => ends.length === 0)) return undefined;
    const odds = averageOdds(known);
    const parts = kept.concat(diagrams.map((diagram) => new Part(diagram, odds)));
    const all = parts.map(({ diagram }) => diagram);
    return Census.#weigh(known, parts, outsideOf(known, all, work), work);
  }

  static #weigh(
    known: Knowledge,
    parts: readonly Part[],
    outside: Outside,
    work: Work,
  ): Census | undefined {
    const spreads = parts.map(({ spread }) => spread);
    const weighing = weigh(spreads, outside, work);
    return weighing && new Census(known, parts, outside, weighing);
  }

  get exact(): boolean {
    return this.#weighing.exact;
  }

  /** With a known mine count, the logarithm of the number of layouts. */
  get logWeight(): number {
    return this.#weighing.logWeight;
  }

  get outsideRisk(): number {
    return this.#weighing.outsideRisk;
  }

  /** The risk on the cells of each group of a part. */
  risksIn(part: number): readonly number[] {
    this.#risks[part] ??= this.parts[part].risks(this.#weighing.chances[part]);
    return this.#risks[part];
  }

  /** Visits each group of cells that a clue touches. */
  forEachGroup(visit: (cells: readonly number[], risk: number) => void): void {
    for (let part = 0; part < this.parts.length; part++) {
      const { groups } = this.parts[part].diagram.region;
      const risks = this.risksIn(part);
      for (let group = 0; group < groups.length; group++) visit(groups[group].cells, risks[group]);
    }
  }

  /** The part that a cell lies in, unless no clue touches it. */
  partOf(cell: number): Part | undefined {
    if (!this.#partOf) {
      this.#partOf = new Map();
      for (const part of this.parts) {
        for (const { cells } of part.diagram.region.groups) {
          for (const member of cells) this.#partOf.set(member, part);
        }
      }
    }
    return this.#partOf.get(cell);
  }

  /** The chance that further clues all hold. */
  chanceOf(clues: readonly Clue[], work: Work): number {
    const { kept, diagrams } = this.#recount(clues, work);
    const census = Census.#extend(this.known, kept, diagrams, work);
    return census ? Math.exp(census.logWeight - this.logWeight) : 0;
  }

  /** What may follow from opening an unknown cell and surviving. */
  outcomes(cell: number, work: Work): Outcome[] {
    const { known } = this;
    // The cell is safe, so counting it with its neighbours only keeps the two clues in one region.
    const around = { at: cell, cells: [cell, ...known.unknownAround(cell)], mines: ANY_NUMBER };
    const { kept, diagrams } = this.#recount([{ at: cell, cells: [cell], mines: 0 }, around], work);
    const [diagram] = diagrams;
    if (diagram.ends.length === 0) return [];
    const outside = outsideOf(known, [...kept.map((part) => part.diagram), diagram], work);
    const outcomes: Outcome[] = [];
    for (let number = 0; number < around.cells.length; number++) {
      if (!diagram.ends.some((end) => end.number === number)) continue;
      const parts = [...kept, new Part(diagram, averageOdds(known), number)];
      const census = Census.#weigh(known, parts, outside, work);
      if (census) outcomes.push({ chance: Math.exp(census.logWeight - this.logWeight), census });
    }
    return outcomes;
  }

  /** Only the regions that further clues touch are counted again. */
  #recount(further: readonly Clue[], work: Work): { kept: Part[]; diagrams: Diagram[] } {
    const touched: Part[] = [];
    for (const { cells } of further) {
      for (const cell of cells) {
        const part = this.partOf(cell);
        if (part && !touched.includes(part)) touched.push(part);
      }
    }
    const clues: Clue[] = [];
    for (const part of touched) for (const clue of part.diagram.region.clues) clues.push(clue);
    clues.push(...further);
    return {
      kept: this.parts.filter((part) => !touched.includes(part)),
      diagrams: findRegions(clues).map((region) => new Diagram(region, work)),
    };
  }
}

function outsideOf(known: Knowledge, diagrams: readonly Diagram[], work: Work): Outside {
  let cells = known.unknownCount;
  let least = 0;
  let most = 0;
  for (const { region, ends } of diagrams) {
    for (const group of region.groups) cells -= group.cells.length;
    let fewest = ends[0].mines;
    let greatest = fewest;
    for (const { mines } of ends) {
      fewest = Math.min(fewest, mines);
      greatest = Math.max(greatest, mines);
    }
    least += fewest;
    most += greatest;
  }
  return new Outside(known, cells, least, most, work);
}
