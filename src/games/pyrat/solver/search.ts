import type { Random } from "../../../core/randomness/random.js";
import { type Plan, Race, type Scenario, type Situation } from "./race.js";

/** How far a search looks, and how boldly. */
export interface Reach {
  /** Meals in a race, by all the rats together. */
  readonly raceLength: number;
  readonly planLength: number;
  /** The loss that the search will readily accept at first, to get out of a rut. */
  readonly heat: number;
  /** What a new first target must gain. Without it, the luck of the draw makes the rat dither. */
  readonly loyalty: number;
}

const FIRST_OPTIONS = 12;
/** A change goes to about the fourth nearest cheese, on average. */
const MEAN_RANK = 3.5;
/** How far a trial may trail after one scenario, and still be tried in the rest. */
const TOLERANCE = 0.35;
/** A trial that makes no difference in so many scenarios is not worth the rest. */
const IDLE_SCENARIOS = 2;

/** Simulated annealing over plans, each judged by its races in the same scenarios. */
export class PlanSearch {
  readonly #situation: Situation;
  readonly #scenarios: readonly Scenario[];
  readonly #reach: Reach;
  readonly #random: Random;
  readonly #race: Race;
  readonly #firstOptions: number[];
  /** By scenario: those of the current plan, and of the last trial. */
  #results: number[] = [];
  #trialResults: number[] = [];

  constructor(situation: Situation, scenarios: readonly Scenario[], reach: Reach, random: Random) {
    const { atlas, champion, eaten } = situation;
    this.#situation = situation;
    this.#scenarios = scenarios;
    this.#reach = reach;
    this.#random = random;
    this.#race = new Race(situation, reach.raceLength);
    this.#firstOptions = atlas.severalNearest(champion.place, eaten, FIRST_OPTIONS);
  }

  /** The best plan that so much work finds, starting from this one. It is never empty. */
  improve(start: Plan, work: number): Plan {
    const { heat, loyalty } = this.#reach;
    const bonus = (plan: Plan): number => (plan[0] === start[0] ? loyalty : 0);
    let plan = this.#completed(start);
    let value = 0;
    let best = { plan, value: bonus(plan) };
    this.#results = this.#scenarios.map((scenario) => this.#race.run(plan, scenario));
    this.#trialResults = [...this.#results];
    for (let done = this.#race.work; done < work; done = this.#race.work) {
      const trial = this.#changed(plan);
      const gain = this.#gainOf(trial, -heat * (1 - done / work) * this.#exponential());
      if (gain === undefined) continue;
      plan = trial;
      value += gain;
      [this.#results, this.#trialResults] = [this.#trialResults, this.#results];
      if (value + bonus(plan) > best.value) best = { plan, value: value + bonus(plan) };
    }
    return best.plan;
  }

  /** The mean gain over the current plan, or undefined once it looks sure to be under `needed`. */
  #gainOf(trial: Plan, needed: number): number | undefined {
    const count = this.#scenarios.length;
    const first = this.#random.int(count);
    let gain = 0;
    for (let tried = 1; tried <= count; tried++) {
      const index = (first + tried) % count;
      this.#trialResults[index] = this.#race.run(trial, this.#scenarios[index]);
      gain += this.#trialResults[index] - this.#results[index];
      const slack = TOLERANCE * Math.sqrt(tried * (1 - tried / count));
      if (gain < needed * tried - slack || (tried === IDLE_SCENARIOS && gain === 0))
        return undefined;
    }
    return gain / count;
  }

  /** Lengthens a plan with what the champion goes on to eat in one of the scenarios. */
  #completed(start: Plan): Plan {
    const plan = start.length > 0 ? [...start] : [this.#firstOptions[0]];
    const meals: number[] = [];
    this.#race.run(plan, this.#scenarios[this.#random.int(this.#scenarios.length)], meals);
    for (const cheese of meals) if (!plan.includes(cheese)) plan.push(cheese);
    return plan.slice(0, this.#reach.planLength);
  }

  /** A plan that goes somewhere else at one stop. Early stops matter most, so are tried most. */
  #changed(plan: Plan): Plan {
    const draw = this.#random.float();
    const at = Math.floor(draw * draw * (plan.length + 0.5));
    const cheese = this.#alternativeAt(plan, at);
    const kind = this.#random.int(8);
    if (cheese === undefined || kind === 0) {
      return plan.length > 1 ? plan.toSpliced(at, 1) : this.#completed([]);
    }
    const from = plan.indexOf(cheese);
    if (from >= 0 && from < at) return plan.toSpliced(at, 0, cheese).toSpliced(from, 1);
    const head = plan.slice(0, at);
    if (kind <= 2) return this.#completed([...head, cheese]);
    if (from < 0) return plan.toSpliced(at, 0, cheese);
    if (kind <= 4) return head.concat(plan.slice(at, from + 1).reverse(), plan.slice(from + 1));
    // The cheese is brought forward, alone or with some of those that follow it.
    const end = from + 1 + (kind <= 6 ? this.#random.int(plan.length - from) : 0);
    return head.concat(plan.slice(from, end), plan.slice(at, from), plan.slice(end));
  }

  /** Another cheese for the plan's stop `at`: the nearer to the stop before, the likelier. */
  #alternativeAt(plan: Plan, at: number): number | undefined {
    const { atlas, eaten } = this.#situation;
    const count = at === 0 ? this.#firstOptions.length : atlas.cheeseCount - 1;
    let toSkip = Math.floor(MEAN_RANK * this.#exponential());
    for (let rank = 0; rank < count; rank++) {
      const cheese = at === 0 ? this.#firstOptions[rank] : atlas.neighbor(plan[at - 1], rank + 1);
      if (!eaten[cheese] && cheese !== plan[at] && toSkip-- === 0) return cheese;
    }
    return undefined;
  }

  /** A positive number, 1 on average. */
  #exponential(): number {
    return -Math.log(1 - this.#random.float());
  }
}
