import type { Atlas, Eaten } from "./atlas.js";
import type { Forecast } from "./forecast.js";
import { NONE } from "./region.js";
import type { Position } from "./styles.js";
import { T } from "./tuning.js";

/** The cheeses that the champion means to eat, in order. After them it takes the nearest. */
export type Plan = readonly number[];

/** A forecast for each of the other rats. */
export type Scenario = readonly Forecast[];

export interface Contestant {
  readonly position: Position;
  readonly isRival: boolean;
}

export interface Situation {
  readonly atlas: Atlas;
  readonly eaten: Eaten;
  readonly champion: Position;
  readonly others: readonly Contestant[];
  /** The champion's team's score, less that of the best other team. */
  readonly lead: number;
  /** The last turn that can be played. */
  readonly deadline: number;
}

const MAX_MEALS = 48;

/** A rat in an imagined race. It left `place` at `time`, and reaches `target` at `arrival`. */
class Runner {
  place = 0;
  time = 0;
  target = NONE;
  arrival = 0;
  choices = 0;
  readonly start: Position;
  /** What a cheese of its own adds to the champion's lead. */
  readonly worth: number;

  constructor(start: Position, worth: number) {
    this.start = start;
    this.worth = worth;
  }

  restart(): void {
    this.place = this.start.place;
    this.time = this.start.time;
    this.choices = 0;
  }

  headFor(cheese: number, atlas: Atlas): void {
    this.target = cheese;
    this.arrival = this.time + atlas.distance(this.place, cheese);
  }

  /** Walks towards the target until `time`, and on to the end of any mud that it is then in. */
  walkUntil(time: number, atlas: Atlas): void {
    if (this.arrival === time) {
      this.place = atlas.places[this.target];
      this.time = time;
    }
    while (this.time < time) {
      this.place = atlas.step(this.place, this.target);
      this.time = this.arrival - atlas.distance(this.place, this.target);
    }
  }
}

/** Plays the rest of the game in the champion's head, jumping from one meal to the next. */
export class Race {
  /** The champion's targets in the last run. */
  readonly meals = new Int16Array(MAX_MEALS);
  mealCount = 0;
  runs = 0;
  readonly #situation: Situation;
  readonly #atlas: Atlas;
  readonly #eaten: Eaten;
  readonly #length: number;
  readonly #champion: Runner;
  /** The other rats, then the champion, who chooses last. */
  readonly #runners: Runner[];

  constructor(situation: Situation) {
    const { atlas, eaten, champion, others } = situation;
    const rivals = others.filter(({ isRival }) => isRival).length;
    this.#situation = situation;
    this.#atlas = atlas;
    this.#eaten = eaten.slice();
    this.#length = Math.min(MAX_MEALS, eaten.length - eaten.reduce((a, b) => a + b));
    this.#champion = new Runner(champion, 1);
    this.#runners = others.map(
      ({ position, isRival }) => new Runner(position, isRival ? -1 / rivals : 1),
    );
    this.#runners.push(this.#champion);
  }

  /** How well the plan does: the more the better. */
  run(plan: Plan, scenario: Scenario): number {
    const atlas = this.#atlas;
    const runners = this.#runners;
    const champion = this.#champion;
    const eaten = this.#eaten;
    const { deadline } = this.#situation;
    let { lead } = this.#situation;
    let haste = 0;
    this.#lineUp(plan, scenario);

    for (let left = this.#length; ; ) {
      let first = champion;
      for (let index = 0; index < scenario.length; index++) {
        if (runners[index].arrival < first.arrival) first = runners[index];
      }
      const { target: cheese, arrival: time } = first;
      if (time > deadline) break;
      let worth = 0;
      let eaters = 0;
      for (let index = 0; index < runners.length; index++) {
        const runner = runners[index];
        if (runner.target !== cheese || runner.arrival !== time) continue;
        worth += runner.worth;
        eaters++;
      }
      worth /= eaters;
      lead += worth;
      haste += (worth * T.horizon) / (T.horizon + time - champion.start.time);
      if (champion.target === cheese && champion.arrival === time)
        this.meals[this.mealCount++] = cheese;
      eaten[cheese] = 1;
      if (--left === 0) break;

      for (let index = 0; index < scenario.length; index++) {
        const runner = runners[index];
        if (runner.target !== cheese) continue;
        runner.walkUntil(time, atlas);
        const next =
          runner.choices++ < T.styled
            ? scenario[index].next(cheese, eaten, runner, champion)
            : atlas.nearest(runner.place, eaten);
        runner.headFor(next, atlas);
      }
      if (champion.target === cheese) {
        champion.walkUntil(time, atlas);
        this.#followPlan(plan);
      }
    }
    return (lead / Math.sqrt(1 + (lead / T.soft) ** 2)) * T.future + haste * (1 - T.future);
  }

  #lineUp(plan: Plan, scenario: Scenario): void {
    this.runs++;
    this.mealCount = 0;
    this.#eaten.set(this.#situation.eaten);
    for (let index = 0; index < scenario.length; index++) {
      this.#runners[index].restart();
      this.#runners[index].headFor(scenario[index].firstTarget, this.#atlas);
    }
    this.#champion.restart();
    if (plan.length > 0) this.#champion.headFor(plan[this.#champion.choices++], this.#atlas);
    else this.#followPlan(plan);
  }

  #followPlan(plan: Plan): void {
    const champion = this.#champion;
    while (champion.choices < plan.length) {
      const cheese = plan[champion.choices++];
      if (this.#eaten[cheese]) continue;
      champion.headFor(cheese, this.#atlas);
      if (!T.foresee || !this.#isBeaten()) return;
    }
    champion.headFor(this.#atlas.nearest(champion.place, this.#eaten), this.#atlas);
  }

  #isBeaten(): boolean {
    const { target, arrival } = this.#champion;
    for (let index = 0; index < this.#runners.length - 1; index++) {
      const runner = this.#runners[index];
      if (runner.target === target && runner.arrival < arrival) return true;
    }
    return false;
  }
}
