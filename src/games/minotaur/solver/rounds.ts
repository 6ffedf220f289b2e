/**
 * A round runs from one aim of the minotaur to the next. Only the aim is left to chance, so within
 * a round the hero simply chooses where to be at its end, among the cells that can be reached alive.
 */
import { aimsOnTurn, TURNS_BETWEEN_AIMS } from "../rules/steps.js";
import { EXIT_CELL, type Model, WAYS } from "./model.js";

/** Told of each way in which a round can end. */
export interface RoundEnds {
  escaped(turn: number): void;
  caught(turn: number): void;
  /** The hero has stepped, and the minotaur is about to aim. */
  survived(hero: number, minotaur: number, turn: number): void;
}

/** Follows every line of play that starts with the hero's step `way` on `turn`. */
export function followStep(
  model: Model,
  from: number,
  way: number,
  minotaur: number,
  heading: number,
  turn: number,
  ends: RoundEnds,
): void {
  const hero = model.heroSteps[from * WAYS + way];
  if (hero === EXIT_CELL) ends.escaped(turn);
  else if (hero === minotaur) ends.caught(turn);
  else if (aimsOnTurn(turn)) ends.survived(hero, minotaur, turn);
  else followMinotaur(model, hero, minotaur, heading, turn, ends);
}

/** Follows every line of play that starts with the minotaur's step on `turn`. */
function followMinotaur(
  model: Model,
  hero: number,
  from: number,
  heading: number,
  turn: number,
  ends: RoundEnds,
): void {
  const minotaur = model.minotaurSteps[from * WAYS + heading];
  if (minotaur === hero) {
    ends.caught(turn);
    return;
  }
  let waited = false;
  for (let way = 0; way < WAYS; way++) {
    const waits = model.heroSteps[hero * WAYS + way] === hero;
    if (!(waits && waited)) followStep(model, hero, way, minotaur, heading, turn + 1, ends);
    waited ||= waits;
  }
}

/** What the hero can do in a round, against one minotaur with one heading. */
export class Options implements RoundEnds {
  /** The earliest turn of each ending, or Infinity. */
  escapeTurn = Infinity;
  captureTurn = Infinity;
  readonly cells: number[] = [];

  escaped(turn: number): void {
    this.escapeTurn = Math.min(this.escapeTurn, turn);
  }

  caught(turn: number): void {
    this.captureTurn = Math.min(this.captureTurn, turn);
  }

  survived(hero: number): void {
    if (!this.cells.includes(hero)) this.cells.push(hero);
  }
}

/** An aim that brings the minotaur within the hero's reach. */
export interface Threat {
  readonly aim: number;
  readonly options: Options;
}

/** The rounds that start with the hero on one cell. */
export class Outlook {
  /** What holds against every aim that is not a threat. */
  readonly undisturbed: Options;
  readonly threats: Threat[] = [];
  /** From the first threat's aim to the last. Near cells have near numbers, so that is few. */
  readonly #byAim: Options[] = [];
  #firstAim = 0;

  constructor(model: Model, hero: number) {
    const reach = new Uint8Array(model.size);
    this.undisturbed = roam(model, hero, reach);
    const aims = model.aimsAt(hero);
    for (const minotaur of cellsWithin(model, hero, 2 * TURNS_BETWEEN_AIMS)) {
      for (let heading = 0; heading < WAYS && minotaur !== EXIT_CELL; heading++) {
        if (!(aims[minotaur] & (1 << heading)) || !enters(model, minotaur, heading, reach))
          continue;
        const options = new Options();
        followMinotaur(model, hero, minotaur, heading, 0, options);
        this.#add({ aim: minotaur * WAYS + heading, options });
      }
    }
  }

  /** An aim is `minotaur * WAYS + heading`. */
  against(aim: number): Options {
    const index = aim - this.#firstAim;
    return index >= 0 && index < this.#byAim.length ? this.#byAim[index] : this.undisturbed;
  }

  #add(threat: Threat): void {
    if (this.threats.push(threat) === 1) this.#firstAim = threat.aim;
    while (this.#firstAim + this.#byAim.length < threat.aim) this.#byAim.push(this.undisturbed);
    this.#byAim.push(threat.options);
  }
}

/** At `cell * WAYS + heading`: where a round leaves the minotaur. */
export function landings({ minotaurSteps }: Model): Int32Array {
  let cells = minotaurSteps;
  for (let turn = 1; turn < TURNS_BETWEEN_AIMS; turn++) {
    cells = cells.map((cell, index) => minotaurSteps[cell * WAYS + (index % WAYS)]);
  }
  return cells;
}

/** The options of a hero who is alone. Marks every cell on their way in `reach`. */
function roam({ heroSteps }: Model, hero: number, reach: Uint8Array): Options {
  const options = new Options();
  const walk = (cell: number, turn: number): void => {
    reach[cell] = 1;
    if (cell === EXIT_CELL) options.escaped(turn);
    else if (turn === TURNS_BETWEEN_AIMS) options.survived(cell);
    else for (let way = 0; way < WAYS; way++) walk(heroSteps[cell * WAYS + way], turn + 1);
  };
  walk(hero, 0);
  return options;
}

/** In order. */
function cellsWithin({ heroSteps }: Model, origin: number, steps: number): number[] {
  const cells = new Set([origin]);
  for (let step = 0; step < steps; step++) {
    for (const cell of [...cells]) {
      for (let way = 0; way < WAYS; way++) cells.add(heroSteps[cell * WAYS + way]);
    }
  }
  return [...cells].sort((a, b) => a - b);
}

function enters(model: Model, from: number, heading: number, reach: Uint8Array): boolean {
  let cell = from;
  for (let turn = 0; turn < TURNS_BETWEEN_AIMS; turn++) {
    cell = model.minotaurSteps[cell * WAYS + heading];
    if (reach[cell]) return true;
  }
  return false;
}
