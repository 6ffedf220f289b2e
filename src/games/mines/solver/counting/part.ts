import { ANY_NUMBER, Diagram, type End } from "./diagram.js";
import type { Clue } from "./knowledge.js";
import { type Spread, spreadOf } from "./mine-count.js";
import { type Region, reversed } from "./regions.js";
import type { Work } from "./work.js";

/** A region with more clues than this is worth walking twice, to start from one of its ends. */
const LONG_REGION = 30;

/** A region's layouts, or those in which its ANY_NUMBER clue counts a given number. */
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

  /** With the ANY_NUMBER clue settled. */
  get clues(): readonly Clue[] {
    const settled = ({ at, cells }: Clue): Clue => ({ at, cells, mines: this.#number });
    return this.diagram.region.clues.map((clue) =>
      clue.mines === ANY_NUMBER ? settled(clue) : clue,
    );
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
