/** The exact count of a position's layouts, and the odds that follow from it. */
import { ANY_NUMBER, Diagram } from "./diagram.js";
import type { Clue, Knowledge } from "./knowledge.js";
import { Outside, type Weighing, weigh } from "./mine-count.js";
import { Part } from "./part.js";
import { findRegions } from "./regions.js";
import type { Work } from "./work.js";

/** Reading risks off a diagram is far cheaper than building it. */
const EDGES_A_STEP = 10;
const STEPS_A_PART = 10;

/** A position that may come about, such as a cell being safe and showing a certain number. */
export interface Outcome {
  readonly chance: number;
  readonly census: Census;
}

export class Census {
  readonly known: Knowledge;
  readonly parts: readonly Part[];
  /** How many unknown cells no clue touches. */
  readonly outsideCount: number;
  readonly #odds: number;
  readonly #weighing: Weighing;
  readonly #risks: (readonly number[])[] = [];
  #partOf?: Map<number, Part>;

  private constructor(known: Knowledge, parts: readonly Part[], outside: Outside, by: Weighing) {
    this.known = known;
    this.parts = parts;
    this.outsideCount = outside.cells;
    this.#odds = outside.odds;
    this.#weighing = by;
  }

  /** Undefined if no layout fits. `kept` are parts that were made earlier, at the same `odds`. */
  static of(
    known: Knowledge,
    diagrams: readonly Diagram[],
    odds: number,
    work: Work,
    kept: readonly Part[] = [],
  ): Census | undefined {
    if (diagrams.some(({ ends }) => ends.length === 0)) return undefined;
    const parts = kept.concat(diagrams.map((diagram) => new Part(diagram, odds)));
    const all = parts.map(({ diagram }) => diagram);
    return Census.#weigh(known, parts, outsideOf(known, all, odds, work), work);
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

  /** The logarithm of the layouts' weight, where one with the fewest mines allowed weighs 1. */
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

  outsideCells(): number[] {
    return this.known.unknownCells().filter((cell) => !this.partOf(cell));
  }

  /** Whether any layout of the whole board gives a part so many mines. */
  allows(part: number, mines: number): boolean {
    return this.#weighing.chances[part][mines - this.parts[part].spread.least] > 0;
  }

  /** The position in which further clues all hold, and its chance. Undefined if they cannot. */
  supposing(clues: readonly Clue[], work: Work): Outcome | undefined {
    const { kept, diagrams } = this.#recount(clues, work);
    const census = Census.of(this.known, diagrams, this.#odds, work, kept);
    return census && { chance: Math.exp(census.logWeight - this.logWeight), census };
  }

  /** What may follow from opening an unknown cell and surviving. */
  outcomes(cell: number, work: Work): Outcome[] {
    const { known } = this;
    // The cell is safe, so counting it with its neighbors only keeps the two clues in one region.
    const around = { at: cell, cells: [cell, ...known.unknownAround(cell)], mines: ANY_NUMBER };
    const { kept, diagrams } = this.#recount([{ at: cell, cells: [cell], mines: 0 }, around], work);
    const [diagram] = diagrams;
    if (diagram.ends.length === 0) return [];
    const outside = outsideOf(
      known,
      [...kept.map((part) => part.diagram), diagram],
      this.#odds,
      work,
    );
    const outcomes: Outcome[] = [];
    for (let number = 0; number < around.cells.length; number++) {
      if (!diagram.ends.some((end) => end.number === number)) continue;
      const parts = [...kept, new Part(diagram, this.#odds, number)];
      work.spend(
        parts.reduce((edges, part) => edges + part.diagram.edges.length, 0) / EDGES_A_STEP,
      );
      const census = Census.#weigh(known, parts, outside, work);
      if (census) outcomes.push({ chance: Math.exp(census.logWeight - this.logWeight), census });
    }
    return outcomes;
  }

  /** Only the regions that further clues touch are counted again. */
  #recount(further: readonly Clue[], work: Work): { kept: Part[]; diagrams: Diagram[] } {
    work.spend(STEPS_A_PART * this.parts.length);
    const touched: Part[] = [];
    for (const { cells } of further) {
      for (const cell of cells) {
        const part = this.partOf(cell);
        if (part && !touched.includes(part)) touched.push(part);
      }
    }
    const clues: Clue[] = [];
    for (const part of touched) for (const clue of part.clues) clues.push(clue);
    clues.push(...further);
    return {
      kept: this.parts.filter((part) => !touched.includes(part)),
      diagrams: findRegions(clues).map((region) => new Diagram(region, work)),
    };
  }
}

function outsideOf(
  known: Knowledge,
  diagrams: readonly Diagram[],
  odds: number,
  work: Work,
): Outside {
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
  return new Outside(known, cells, { min: least, max: most }, odds, work);
}
