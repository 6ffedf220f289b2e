import { type Atlas, countLeft, type Eaten } from "./atlas.js";
import type { Forecast } from "./forecast.js";
import { Runner } from "./runner.js";
import type { Position } from "./styles.js";

/** The cheeses that the champion means to eat, in order. After them it takes the nearest. */
export type Plan = readonly number[];

/** A forecast for each of the other rats. */
export type Scenario = readonly Forecast[];

export interface Situation {
  readonly atlas: Atlas;
  readonly eaten: Eaten;
  readonly champion: Position;
  readonly others: readonly { readonly position: Position; readonly isOpponent: boolean }[];
  /** The score of the champion's team, less that of the best other team. */
  readonly lead: number;
  /** The last turn that can be played. */
  readonly deadline: number;
}

/** Past so many choices a forecast says little, and the rat is taken to be greedy. */
const CHOICES_FORECAST = 8;
/** A meal this many spacings away counts half, being less sure. */
const PATIENCE = 4;
/** The part of a race's result that comes from its final lead, and not from eating early. */
const WEIGHT_OF_LEAD = 0.25;
/** Beyond about this lead or deficit, one cheese more hardly changes who wins. */
const DECISIVE_LEAD = 6;
const STEPS_PER_UNIT_OF_WORK = 200;

/** Plays the coming meals in the champion's head, jumping from each one to the next. */
export class Race {
  readonly #situation: Situation;
  readonly #atlas: Atlas;
  readonly #eaten: Eaten;
  readonly #length: number;
  readonly #champion: Runner;
  readonly #others: Runner[];
  #runs = 0;

  /** A race lasts until `length` cheeses have been eaten, by anyone. */
  constructor(situation: Situation, length: number) {
    const { atlas, eaten, champion, others } = situation;
    const opponents = others.filter(({ isOpponent }) => isOpponent).length;
    this.#situation = situation;
    this.#atlas = atlas;
    this.#eaten = eaten.slice();
    this.#length = Math.min(length, countLeft(eaten));
    this.#champion = new Runner(atlas, champion, 1);
    this.#others = others.map(
      ({ position, isOpponent }) => new Runner(atlas, position, isOpponent ? -1 / opponents : 1),
    );
  }

  /** The work done so far: a unit for each run, and more where the walks are long. */
  get work(): number {
    let steps = this.#champion.stepsWalked;
    for (const other of this.#others) steps += other.stepsWalked;
    return this.#runs + steps / STEPS_PER_UNIT_OF_WORK;
  }

  /** How well a plan does: the more the better. The champion's meals are added to `meals`. */
  run(plan: Plan, scenario: Scenario, meals?: number[]): number {
    const champion = this.#champion;
    const { deadline, champion: start } = this.#situation;
    const patience = PATIENCE * this.#atlas.spacing;
    let { lead } = this.#situation;
    let earlyGain = 0;
    this.#lineUp(plan, scenario);
    for (let left = this.#length; left > 0; left--) {
      const eater = this.#nextToEat();
      const { target: cheese, arrival: time } = eater;
      if (time > deadline) break;
      const gain = this.#gainFrom(cheese, time);
      lead += gain;
      earlyGain += (gain * patience) / (patience + time - start.time);
      if (eater === champion) meals?.push(cheese);
      this.#eaten[cheese] = 1;
      if (left === 1) break;
      this.#redirectOthers(cheese, time, scenario);
      if (champion.target === cheese) this.#followPlan(plan, time);
    }
    const usefulLead = lead / Math.sqrt(1 + (lead * lead) / DECISIVE_LEAD ** 2);
    return WEIGHT_OF_LEAD * usefulLead + (1 - WEIGHT_OF_LEAD) * earlyGain;
  }

  #lineUp(plan: Plan, scenario: Scenario): void {
    this.#runs++;
    this.#eaten.set(this.#situation.eaten);
    this.#champion.restart(plan[0]);
    for (let index = 0; index < scenario.length; index++) {
      this.#others[index].restart(scenario[index].firstTarget);
    }
  }

  #nextToEat(): Runner {
    const others = this.#others;
    let first = this.#champion;
    for (let index = 0; index < others.length; index++) {
      if (others[index].arrival < first.arrival) first = others[index];
    }
    return first;
  }

  /** A cheese is split among those who reach it together. */
  #gainFrom(cheese: number, time: number): number {
    const others = this.#others;
    let eaters = this.#champion.target === cheese && this.#champion.arrival === time ? 1 : 0;
    let worth = eaters;
    for (let index = 0; index < others.length; index++) {
      if (others[index].target !== cheese || others[index].arrival !== time) continue;
      worth += others[index].worth;
      eaters++;
    }
    return worth / eaters;
  }

  #redirectOthers(gone: number, time: number, scenario: Scenario): void {
    for (let index = 0; index < scenario.length; index++) {
      const other = this.#others[index];
      if (other.target !== gone) continue;
      other.walkUntil(time);
      if (other.choices++ > CHOICES_FORECAST) {
        other.headFor(this.#atlas.nearest(other.place, this.#eaten));
        continue;
      }
      // Only a wary rat looks at where the champion has got to.
      if (scenario[index].style.isWary) this.#champion.walkUntil(time);
      other.headFor(scenario[index].next(gone, this.#eaten, other, this.#champion));
    }
  }

  #followPlan(plan: Plan, time: number): void {
    const champion = this.#champion;
    champion.walkUntil(time);
    while (champion.choices < plan.length) {
      const cheese = plan[champion.choices++];
      if (this.#eaten[cheese]) continue;
      champion.headFor(cheese);
      if (!this.#isBeatenToTarget()) return;
    }
    champion.headFor(this.#atlas.nearest(champion.place, this.#eaten));
  }

  #isBeatenToTarget(): boolean {
    const others = this.#others;
    const { target, arrival } = this.#champion;
    for (let index = 0; index < others.length; index++) {
      if (others[index].target === target && others[index].arrival < arrival) return true;
    }
    return false;
  }
}
