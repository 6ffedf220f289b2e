import type { Random } from "../../../core/random.js";
import { type Plan, Race, type Scenario, type Situation } from "./race.js";
import { T } from "./tuning.js";

/** Simulated annealing over plans, each judged by its races in the same scenarios. */
export class PlanSearch {
  readonly #situation: Situation;
  readonly #scenarios: readonly Scenario[];
  readonly #random: Random;
  readonly #race: Race;
  readonly #planLength: number;
  readonly #firstOptions: number[];

  constructor(situation: Situation, scenarios: readonly Scenario[], random: Random) {
    const { atlas, champion, eaten } = situation;
    this.#situation = situation;
    this.#scenarios = scenarios;
    this.#random = random;
    this.#race = new Race(situation);
    this.#planLength = scenarios.length === 1 ? T.sureLen : T.planLength;
    this.#firstOptions = atlas.severalNearest(champion.place, eaten, 12);
  }

  /** The best plan found from this one in about so many races. */
  improve(start: Plan, races: number): Plan {
    const count = this.#scenarios.length;
    let plan = this.#completed(start);
    let results = this.#scenarios.map((scenario) => this.#race.run(plan, scenario));
    let trialResults = [...results];
    let best = plan;
    let behindBest = T.stick * (count > 1 ? 1 : 0);
    while (this.#race.runs < races) {
      const heat = T.heat * (1 - this.#race.runs / races);
      const needed = heat * Math.log(1 - this.#random.float());
      const trial = this.#changed(plan);
      const offset = this.#below(count);
      let gain = 0;
      let tried = 0;
      while (tried < count) {
        const index = (offset + tried * 7) % count;
        trialResults[index] = this.#race.run(trial, this.#scenarios[index]);
        gain += trialResults[index] - results[index];
        tried++;
        if (gain < needed * tried - T.reject * Math.sqrt(tried * (1 - tried / count))) break;
      }
      if (tried < count || gain < needed * count) continue;
      plan = trial;
      [results, trialResults] = [trialResults, results];
      behindBest -= gain / count;
      if (
        behindBest < 0 ||
        (plan[0] === best[0] && best[0] === start[0] && behindBest < T.stick && count > 1)
      ) {
        best = plan;
        behindBest = count > 1 && plan[0] === start[0] ? T.stick : 0;
      }
    }
    return best;
  }

  /** Lengthens a plan with what the champion goes on to eat in one of the scenarios. */
  #completed(start: Plan): Plan {
    const race = this.#race;
    race.run(start, this.#scenarios[this.#below(this.#scenarios.length)]);
    const plan = start.slice(0, this.#planLength);
    for (let meal = 0; meal < race.mealCount && plan.length < this.#planLength; meal++) {
      if (!plan.includes(race.meals[meal])) plan.push(race.meals[meal]);
    }
    if (plan.length === 0) plan.push(this.#firstOptions[0]);
    return plan;
  }

  /** A plan that goes to some other nearby cheese at one point. */
  #changed(plan: Plan): Plan {
    const at = Math.floor(this.#random.float() ** 1.5 * (plan.length + 0.5));
    const cheese = this.#cheeseAfter(plan, at);
    const kind = this.#random.float();
    const head = plan.slice(0, at);
    if (cheese === undefined || kind < 0.12)
      return this.#atLeastOne(head.concat(plan.slice(at + 1)));
    if (kind < 0.12 + T.cut && !head.includes(cheese)) return this.#completed([...head, cheese]);
    const from = plan.indexOf(cheese);
    const way = this.#random.float();
    if (from > at && way < 0.35)
      return head.concat(plan.slice(at, from + 1).reverse(), plan.slice(from + 1));
    if (from > at && way < 0.7) {
      const end = from + 1 + this.#below(plan.length - from);
      return head.concat(plan.slice(from, end), plan.slice(at, from), plan.slice(end));
    }
    const moved = plan.slice();
    moved.splice(at, 0, cheese);
    if (from >= 0) moved.splice(from < at ? from : from + 1, 1);
    return moved;
  }

  #atLeastOne(plan: Plan): Plan {
    return plan.length > 0 ? plan : this.#completed(plan);
  }

  /** A cheese near the plan's stop before `at`, the nearer the likelier, other than its next. */
  #cheeseAfter(plan: Plan, at: number): number | undefined {
    const { atlas, eaten } = this.#situation;
    let skip = Math.floor(-3 * Math.log(1 - this.#random.float()));
    const count = at === 0 ? this.#firstOptions.length : atlas.cheeseCount - 1;
    for (let rank = 0; rank < count; rank++) {
      const cheese = at === 0 ? this.#firstOptions[rank] : atlas.neighbor(plan[at - 1], rank + 1);
      if (!eaten[cheese] && cheese !== plan[at] && skip-- === 0) return cheese;
    }
    return undefined;
  }

  #below(count: number): number {
    return Math.floor(this.#random.float() * count);
  }
}
