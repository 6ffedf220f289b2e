/**
 * The chance to be caught, by value iteration. Most rounds are sure escapes, and the rest may take
 * hundreds of sweeps. So those are numbered, and each one's equation is written out once.
 */
import { AIM_CHANCES, EXIT_CELL, type Model, WAYS } from "./model.js";
import { landings, type Options, type Outlook } from "./rounds.js";
import { SURE, sureEscapes } from "./sure-escapes.js";
import { type CostTable, HOPELESS, LOSS, sweepUntilSettled } from "./sweeps.js";

/** The numbers of the two risks that are known from the start. */
const [ESCAPE, CAPTURE] = [0, 1];

/** Those of the rounds that start with the hero on one cell. */
interface Equations {
  /** The number of the first round. The others follow it. */
  readonly first: number;
  /** The hero's choices, one after the other: how many rounds it can choose from, and their numbers. */
  readonly choices: Int32Array;
  /** For each round: how many aims the minotaur has, and the choice that each leaves the hero. */
  readonly aims: Int32Array;
}

export class Risks implements CostTable {
  readonly turnCost = 0;
  readonly settled: boolean;
  readonly #model: Model;
  readonly #landings: Int32Array;
  /** At `hero * model.size + minotaur`: the round's number, which is ESCAPE if that is sure. */
  readonly #numbers: Int32Array;
  /** By number. */
  readonly #risks: Float64Array;
  /** Working space for one hero: the least risk in each choice. */
  readonly #least: Float64Array;

  constructor(model: Model, outlooks: readonly Outlook[]) {
    const { size } = model;
    const known = sureEscapes(model, outlooks);
    this.#model = model;
    this.#landings = landings(model);
    this.#numbers = new Int32Array(size * size);
    let next = CAPTURE + 1;
    const firsts = outlooks.map((_, hero) => {
      const first = next;
      for (let minotaur = EXIT_CELL + 1; minotaur < size; minotaur++) {
        const round = hero * size + minotaur;
        if (hero === EXIT_CELL || known[round] === SURE) continue;
        this.#numbers[round] = minotaur === hero ? CAPTURE : next++;
      }
      return first;
    });
    this.#risks = new Float64Array(next).fill(HOPELESS, CAPTURE + 1);
    this.#risks[CAPTURE] = LOSS;
    this.#least = new Float64Array(1 + size * WAYS);
    const equations = outlooks.map((outlook, hero) => this.#write(hero, outlook, firsts[hero]));
    this.settled = sweepUntilSettled(outlooks, (hero) => this.#improve(equations[hero]));
  }

  at(hero: number, minotaur: number): number {
    return this.#risks[this.#numbers[hero * this.#model.size + minotaur]];
  }

  /** Returns the largest change. */
  #improve({ first, choices, aims }: Equations): number {
    const [risks, least] = [this.#risks, this.#least];
    for (let at = 0, choice = 1; at < choices.length; choice++) {
      let risk = HOPELESS;
      for (const end = choices[at++] + at; at < end; at++)
        risk = Math.min(risk, risks[choices[at]]);
      least[choice] = risk;
    }
    let largestChange = 0;
    for (let at = 0, round = first; at < aims.length; round++) {
      const count = aims[at++];
      const chance = 1 / count;
      let risk = 0;
      for (const end = at + count; at < end; at++) risk += chance * least[aims[at]];
      const change = risks[round] - risk;
      if (change > 0) risks[round] = risk;
      if (change > largestChange) largestChange = change;
    }
    return largestChange;
  }

  /** Choices are numbered from 1. One that has a sure escape is 0, and its least risk stays 0. */
  #write(hero: number, outlook: Outlook, first: number): Equations {
    const { size } = this.#model;
    const ways = this.#model.aimsAt(hero);
    const choices: number[] = [];
    const aims: number[] = [];
    let choiceCount = 0;
    const choose = (options: Options, landing: number): number =>
      this.#addChoice(choices, options, landing) ? ++choiceCount : 0;
    // Harmless aims that land on one cell leave the same choice.
    const byLanding = new Map<number, number>();
    for (let minotaur = EXIT_CELL + 1; minotaur < size; minotaur++) {
      if (this.#numbers[hero * size + minotaur] <= CAPTURE) continue;
      const countAt = aims.push(0) - 1;
      for (let way = 0; way < WAYS; way++) {
        if (AIM_CHANCES[ways[minotaur] * WAYS + way] === 0) continue;
        const options = outlook.against(minotaur * WAYS + way);
        const landing = this.#landings[minotaur * WAYS + way];
        const isShared = options === outlook.undisturbed;
        const choice = (isShared ? byLanding.get(landing) : undefined) ?? choose(options, landing);
        if (isShared) byLanding.set(landing, choice);
        aims.push(choice);
        aims[countAt]++;
      }
    }
    return { first, choices: new Int32Array(choices), aims: new Int32Array(aims) };
  }

  /** Adds nothing, and returns false, if one of the options is a sure escape. */
  #addChoice(choices: number[], options: Options, landing: number): boolean {
    const rounds = options.cells.map((cell) => this.#numbers[cell * this.#model.size + landing]);
    if (options.escapeTurn < Infinity || rounds.includes(ESCAPE)) return false;
    if (options.captureTurn < Infinity) rounds.push(CAPTURE);
    choices.push(rounds.length, ...rounds);
    return true;
  }
}
