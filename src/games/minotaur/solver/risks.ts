/**
 * The chance to be caught, by modified policy iteration. Most rounds are sure escapes, and the rest
 * may take hundreds of sweeps. So those are numbered, and each one's equation is written out once.
 */
import { AIM_CHANCES, EXIT_CELL, type Model, WAYS } from "./model.js";
import { landings, type Options, type Outlook } from "./rounds.js";
import { SURE, sureEscapes } from "./sure-escapes.js";
import { type CostTable, HOPELESS, LOSS, sweepUntilSettled, TOLERANCE } from "./sweeps.js";

/** The numbers of the two risks that are known from the start. */
const [ESCAPE, CAPTURE] = [0, 1];
/** Choosing is most of a sweep's work, and the best choices soon stop changing. */
const VISITS_PER_POLICY = 16;

/** Those of the rounds that start with the hero on one cell. */
interface Equations {
  /** The number of the first round. The others follow it. */
  readonly first: number;
  /** The hero's choices, one after the other: how many rounds it can choose from, and their numbers. */
  readonly choices: Int32Array;
  /** For each round: how many aims the minotaur has, and the choice that each leaves the hero. */
  readonly aims: Int32Array;
  /** For each choice: the round that had the least risk when the hero last chose. */
  readonly policy: Int32Array;
  visits: number;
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
    const equations = outlooks.map((outlook, hero) => this.#write(hero, outlook, firsts[hero]));
    this.settled = sweepUntilSettled(outlooks, (hero) => this.#improve(equations[hero]));
  }

  at(hero: number, minotaur: number): number {
    return this.#risks[this.#numbers[hero * this.#model.size + minotaur]];
  }

  /** Returns the largest change. A small one counts only if the hero has just chosen afresh. */
  #improve(equations: Equations): number {
    const keepsPolicy = equations.visits++ % VISITS_PER_POLICY > 0;
    const change = keepsPolicy ? this.#followPolicy(equations) : 0;
    if (change > TOLERANCE) return change;
    this.#choosePolicy(equations);
    return this.#followPolicy(equations);
  }

  #choosePolicy({ choices, policy }: Equations): void {
    const risks = this.#risks;
    for (let at = 0, choice = 1; at < choices.length; choice++) {
      let least = Infinity;
      for (const end = choices[at++] + at; at < end; at++) {
        if (risks[choices[at]] >= least) continue;
        least = risks[choices[at]];
        policy[choice] = choices[at];
      }
    }
  }

  #followPolicy({ first, aims, policy }: Equations): number {
    const risks = this.#risks;
    let largestChange = 0;
    for (let at = 0, round = first; at < aims.length; round++) {
      const count = aims[at++];
      const chance = 1 / count;
      let risk = 0;
      for (const end = at + count; at < end; at++) risk += chance * risks[policy[aims[at]]];
      const change = risks[round] - risk;
      if (change > 0) risks[round] = risk;
      if (change > largestChange) largestChange = change;
    }
    return largestChange;
  }

  /** Choices are numbered from 1. One that has a sure escape is 0, and its policy stays ESCAPE. */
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
    const policy = new Int32Array(1 + choiceCount);
    return {
      first,
      choices: new Int32Array(choices),
      aims: new Int32Array(aims),
      policy,
      visits: 0,
    };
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
