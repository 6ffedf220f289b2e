/**
 * Value iteration. A game costs 1 if it is lost, plus `turnCost` for each turn. The table holds, for
 * each hero and minotaur at the start of a round, a cost that the hero can keep to on average.
 * It starts pessimistic and only falls, so its numbers are true promises even before they settle.
 */
import { allCells } from "../../../core/values/cells.js";
import { TURNS_BETWEEN_AIMS } from "../rules/steps.js";
import { AIM_CHANCES, EXIT_CELL, type Model, WAYS } from "./model.js";
import { followStep, landings, type Options, type Outlook, sweepUntilSettled } from "./rounds.js";
import { SURE, sureEscapes } from "./sure-escapes.js";

const LOSS = 1;
/** Worse than any game, for what has not been worked out or cannot be done. */
const HOPELESS = 2;
/** A smaller change is not passed on. */
const TOLERANCE = 1e-11;
/** In entries of the table. It bounds the time that any maze can take. */
const MAX_UPDATES = 1e9;

export class Costs {
  /** False if the work ran out first. */
  readonly settled: boolean;
  readonly #model: Model;
  readonly #outlooks: readonly Outlook[];
  readonly #turnCost: number;
  /** At `[hero][minotaur]`. */
  readonly #table: readonly Float64Array[];
  /** By hero: the minotaur's cells whose cost must be worked out. A sure escape has no risk. */
  readonly #open: readonly Int32Array[];
  /** By hero: where a round can leave a minotaur that starts it on one of those. */
  readonly #reached: readonly Int32Array[];
  readonly #landings: Int32Array;
  /** Working space for one hero: by the cell where the minotaur lands, and by its aim. */
  readonly #byLanding: Float64Array;
  readonly #byAim: Float64Array;

  constructor(model: Model, outlooks: readonly Outlook[], turnCost: number) {
    this.#model = model;
    this.#outlooks = outlooks;
    this.#turnCost = turnCost;
    const sure = turnCost === 0 ? sureEscapes(model, outlooks) : undefined;
    const floor = Int32Array.from(allCells(model.size).slice(EXIT_CELL + 1));
    this.#open = outlooks.map((_, hero) =>
      sure ? floor.filter((cell) => sure[hero][cell] !== SURE) : floor,
    );
    this.#table = this.#open.map((cells) => {
      const row = new Float64Array(model.size);
      for (const cell of cells) row[cell] = HOPELESS;
      return row;
    });
    this.#landings = landings(model);
    this.#reached = this.#open.map((cells) =>
      cells === floor ? floor : this.#landingsFrom(cells),
    );
    this.#byLanding = new Float64Array(model.size);
    this.#byAim = new Float64Array(model.size * WAYS);
    const improve = (hero: number): boolean => this.#improveRow(hero) > TOLERANCE;
    this.settled = sweepUntilSettled(outlooks, improve, MAX_UPDATES);
  }

  /** The cost of stepping `way` once `turn` turns are played, and playing best from then on. */
  ofStep(hero: number, way: number, minotaur: number, heading: number, turn: number): number {
    let least = HOPELESS;
    const consider = (cost: number, endTurn: number): void => {
      least = Math.min(least, cost + (endTurn - turn) * this.#turnCost);
    };
    followStep(this.#model, hero, way, minotaur, heading, turn + 1, {
      escaped: (endTurn) => consider(0, endTurn),
      caught: (endTurn) => consider(LOSS, endTurn),
      survived: (to, landing, endTurn) => consider(this.#table[to][landing], endTurn),
    });
    return least;
  }

  /** Averages over the minotaur's aims, and returns the largest change. */
  #improveRow(hero: number): number {
    const open = this.#open[hero];
    this.#answerHarmlessAims(hero);
    this.#answerThreats(this.#outlooks[hero]);
    const row = this.#table[hero];
    const aims = this.#model.aimsAt(hero);
    const byAim = this.#byAim;
    let largestChange = 0;
    for (let index = 0; index < open.length; index++) {
      const minotaur = open[index];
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

  #landingsFrom(cells: Int32Array): Int32Array {
    const reached = new Set<number>();
    for (const cell of cells) {
      for (let way = 0; way < WAYS; way++) reached.add(this.#landings[cell * WAYS + way]);
    }
    return Int32Array.from(reached).sort();
  }

  /** Nearly every aim leaves the hero the same choice, so whole rows are compared at once. */
  #answerHarmlessAims(hero: number): void {
    const options = this.#outlooks[hero].undisturbed;
    const byAim = this.#byAim;
    if (options.escapeTurn < Infinity) {
      byAim.fill(this.#costOfEnding(options));
      return;
    }
    const [byLanding, reached, open] = [this.#byLanding, this.#reached[hero], this.#open[hero]];
    for (let index = 0; index < reached.length; index++) byLanding[reached[index]] = HOPELESS;
    for (const cell of options.cells) keepLesser(byLanding, this.#table[cell], reached);
    const landings = this.#landings;
    const round = TURNS_BETWEEN_AIMS * this.#turnCost;
    for (let index = 0; index < open.length; index++) {
      const first = open[index] * WAYS;
      for (let aim = first; aim < first + WAYS; aim++)
        byAim[aim] = byLanding[landings[aim]] + round;
    }
  }

  #answerThreats({ threats }: Outlook): void {
    for (const { minotaur, heading, options } of threats) {
      const aim = minotaur * WAYS + heading;
      this.#byAim[aim] = this.#leastAfter(options, aim);
    }
  }

  #leastAfter(options: Options, aim: number): number {
    const round = TURNS_BETWEEN_AIMS * this.#turnCost;
    let least = this.#costOfEnding(options);
    for (const cell of options.cells) {
      least = Math.min(least, this.#table[cell][this.#landings[aim]] + round);
    }
    return least;
  }

  #costOfEnding({ escapeTurn, captureTurn }: Options): number {
    if (escapeTurn < Infinity) return escapeTurn * this.#turnCost;
    return captureTurn < Infinity ? LOSS + captureTurn * this.#turnCost : HOPELESS;
  }
}

function keepLesser(least: Float64Array, other: Float64Array, cells: Int32Array): void {
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index];
    if (other[cell] < least[cell]) least[cell] = other[cell];
  }
}
