/** Best play in one maze against one level of minotaur. It takes no account of a turn limit. */
import { DIRECTIONS, type Direction } from "../rules/grid.js";
import type { Situation } from "../rules/types.js";
import { blindEscapeProbability } from "./blind-walk.js";
import { Costs } from "./costs.js";
import { AIM_CHANCES, floorCells, Model, type Puzzle, WAYS } from "./model.js";
import { Risks } from "./risks.js";
import { Outlook } from "./rounds.js";
import { type CostTable, costOfStep } from "./sweeps.js";

/** The most floor cells that are solved exactly. Time and memory grow with the square. */
export const SOLVER_LIMIT = 1500;

/** Digits beyond these are noise of the iteration. */
const DECIMALS = 10;
const ALL_WAYS = DIRECTIONS.map((_, way) => way);

/** Each answer is worked out when it is first asked for. */
export interface Solution {
  /** With best play, averaged over the minotaur's start and first heading. */
  readonly escapeProbability: number;
  /** The same for a hero who walks a shortest path without looking, as the `shortest` bot does. */
  readonly blindEscapeProbability: number;
  /** False if the solver's work ran out. Best play's odds are then at least the ones given. */
  readonly exact: boolean;
  /** The chance to escape after each move, with best play from then on. */
  moveOdds(situation: Situation): Record<Direction, number>;
  /** Of the safest moves, the one that ends the game soonest. */
  bestMove(situation: Situation): Direction;
}

/** Null for a maze of more than SOLVER_LIMIT floor cells. A board or a bot's maze will do. */
export function solveMaze(puzzle: Puzzle): Solution | null {
  const cells = floorCells(puzzle.grid);
  return cells.length > SOLVER_LIMIT ? null : new LazySolution(new Model(puzzle, cells));
}

class LazySolution implements Solution {
  readonly #model: Model;
  #outlooks?: Outlook[];
  #risks?: Risks;
  #risksAndTurns?: Costs;

  constructor(model: Model) {
    this.#model = model;
  }

  get escapeProbability(): number {
    const { start, minotaurStarts } = this.#model;
    const aims = this.#model.aimsAt(start);
    const risks = this.#riskTable();
    let total = 0;
    for (const minotaur of minotaurStarts) {
      for (const heading of ALL_WAYS) {
        const situation = { hero: start, minotaur, heading, turn: 0 };
        const steps = ALL_WAYS.map((way) => costOfStep(this.#model, risks, situation, way));
        total += AIM_CHANCES[aims[minotaur] * WAYS + heading] * Math.min(...steps);
      }
    }
    return asProbability(1 - total / minotaurStarts.length);
  }

  get blindEscapeProbability(): number {
    return asProbability(blindEscapeProbability(this.#model));
  }

  get exact(): boolean {
    return this.#riskTable().settled;
  }

  moveOdds(situation: Situation): Record<Direction, number> {
    const [up, down, left, right] = this.#stepCosts(this.#riskTable(), situation).map((risk) =>
      asProbability(1 - risk),
    );
    return { up, down, left, right };
  }

  bestMove(situation: Situation): Direction {
    const costs = this.#stepCosts(this.#policyTable(), situation);
    return DIRECTIONS[costs.indexOf(Math.min(...costs))];
  }

  #stepCosts(table: CostTable, { hero, minotaur, heading, turn }: Situation): number[] {
    const situation = {
      hero: this.#model.cellAt(hero),
      minotaur: this.#model.cellAt(minotaur),
      heading: DIRECTIONS.indexOf(heading ?? "up"),
      turn,
    };
    return ALL_WAYS.map((way) => costOfStep(this.#model, table, situation, way));
  }

  #riskTable(): Risks {
    this.#risks ??= new Risks(this.#model, this.#allOutlooks());
    return this.#risks;
  }

  #policyTable(): Costs {
    this.#risksAndTurns ??= new Costs(this.#model, this.#allOutlooks());
    return this.#risksAndTurns;
  }

  #allOutlooks(): Outlook[] {
    const model = this.#model;
    this.#outlooks ??= Array.from({ length: model.size }, (_, hero) => new Outlook(model, hero));
    return this.#outlooks;
  }
}

function asProbability(value: number): number {
  return Number(Math.max(0, value).toFixed(DECIMALS));
}
