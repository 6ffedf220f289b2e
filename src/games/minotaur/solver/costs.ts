/** The costs by which the hero moves. Turns count in them, so every round must be worked out. */
import { TURNS_BETWEEN_AIMS } from "../rules/steps.js";
import { AIM_CHANCES, EXIT_CELL, type Model, WAYS } from "./model.js";
import { landings, type Options, type Outlook } from "./rounds.js";
import { type CostTable, HOPELESS, LOSS, sweepUntilSettled } from "./sweeps.js";

/** So small beside a loss that it only breaks ties, in favour of the game that ends soonest. */
const TURN_COST = 1e-9;
const ROUND_COST = TURNS_BETWEEN_AIMS * TURN_COST;

export class Costs implements CostTable {
  readonly turnCost = TURN_COST;
  readonly settled: boolean;
  readonly #model: Model;
  readonly #outlooks: readonly Outlook[];
  /** At `[hero][minotaur]`. */
  readonly #table: readonly Float64Array[];
  readonly #landings: Int32Array;
  /** Working space for one hero: by the cell where the minotaur lands, and by its aim. */
  readonly #byLanding: Float64Array;
  readonly #byAim: Float64Array;

  constructor(model: Model, outlooks: readonly Outlook[]) {
    this.#model = model;
    this.#outlooks = outlooks;
    this.#table = outlooks.map(() => new Float64Array(model.size).fill(HOPELESS));
    this.#landings = landings(model);
    this.#byLanding = new Float64Array(model.size);
    this.#byAim = new Float64Array(model.size * WAYS);
    this.settled = sweepUntilSettled(outlooks, (hero) => this.#improveRow(hero));
  }

  at(hero: number, minotaur: number): number {
    return this.#table[hero][minotaur];
  }

  /** Averages over the minotaur's aims, and returns the largest change. */
  #improveRow(hero: number): number {
    this.#answerHarmlessAims(hero);
    this.#answerThreats(this.#outlooks[hero]);
    const row = this.#table[hero];
    const aims = this.#model.aimsAt(hero);
    const byAim = this.#byAim;
    let largestChange = 0;
    for (let minotaur = EXIT_CELL + 1; minotaur < row.length; minotaur++) {
      const chances = aims[minotaur] * WAYS;
      const costs = minotaur * WAYS;
      const cost =
        AIM_CHANCES[chances] * byAim[costs] +
        AIM_CHANCES[chances + 1] * byAim[costs + 1] +
        AIM_CHANCES[chances + 2] * byAim[costs + 2] +
        AIM_CHANCES[chances + 3] * byAim[costs + 3];
      const change = row[minotaur] - cost;
      if (change <= 0 || minotaur === hero) continue;
      row[minotaur] = cost;
      if (change > largestChange) largestChange = change;
    }
    return largestChange;
  }

  /** Nearly every aim leaves the hero the same choice, so whole rows are compared at once. */
  #answerHarmlessAims(hero: number): void {
    const options = this.#outlooks[hero].undisturbed;
    const byAim = this.#byAim;
    if (options.escapeTurn < Infinity) {
      byAim.fill(this.#costOfEnding(options));
      return;
    }
    const byLanding = this.#byLanding.fill(HOPELESS);
    for (const cell of options.cells) keepLesser(byLanding, this.#table[cell]);
    const landings = this.#landings;
    for (let aim = 0; aim < byAim.length; aim++) byAim[aim] = byLanding[landings[aim]] + ROUND_COST;
  }

  #answerThreats({ threats }: Outlook): void {
    for (const { aim, options } of threats) this.#byAim[aim] = this.#leastAfter(options, aim);
  }

  #leastAfter(options: Options, aim: number): number {
    let least = this.#costOfEnding(options);
    for (const cell of options.cells) {
      least = Math.min(least, this.#table[cell][this.#landings[aim]] + ROUND_COST);
    }
    return least;
  }

  #costOfEnding({ escapeTurn, captureTurn }: Options): number {
    if (escapeTurn < Infinity) return escapeTurn * TURN_COST;
    return captureTurn < Infinity ? LOSS + captureTurn * TURN_COST : HOPELESS;
  }
}

function keepLesser(least: Float64Array, other: Float64Array): void {
  for (let cell = 0; cell < least.length; cell++) {
    if (other[cell] < least[cell]) least[cell] = other[cell];
  }
}
