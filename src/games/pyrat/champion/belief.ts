import type { Atlas, Eaten } from "./atlas.js";
import { chancesOf, GREEDY, indexAt, type Position, STYLES, type Style } from "./styles.js";
import { T } from "./tuning.js";

/**
 * What another rat is up to: a chance for each pair of a style and a target cheese. It is a hidden
 * Markov model. The rat keeps its target until that is eaten or it thinks again, and then chooses
 * in its style. Each move seen counts against the targets that it does not lead to.
 */
export class Belief {
  position: Position;
  readonly #atlas: Atlas;
  /** A row for each style, with a column for each cheese. */
  readonly #chances: Float64Array;
  #eaten: Eaten;
  #champion: Position;

  constructor(atlas: Atlas, eaten: Eaten, position: Position, champion: Position) {
    this.#atlas = atlas;
    this.#chances = new Float64Array(STYLES.length * atlas.cheeseCount);
    this.#eaten = eaten.slice();
    this.position = position;
    this.#champion = champion;
    this.#chooseAgain();
  }

  get chanceOfGreedy(): number {
    const count = this.#atlas.cheeseCount;
    return this.#chances.subarray(GREEDY * count, (GREEDY + 1) * count).reduce((a, b) => a + b);
  }

  /** Many turns may have passed since the last call: a rat in mud is shown nothing. */
  observe(eaten: Eaten, position: Position, champion: Position): void {
    for (const cheese of this.#mealsOnTheWay(eaten, position)) {
      const { place, time } = this.position;
      const arrival = time + this.#atlas.distance(place, cheese);
      this.#walkTo({ place: this.#atlas.places[cheese], time: arrival });
      this.#eaten[cheese] = 1;
      this.#chooseAgain();
    }
    this.#walkTo(position);
    this.#eaten.set(eaten);
    this.#champion = champion;
    this.#chooseAgain();
  }

  /** Evenly spread fractions, from 0 to 1, give guesses in proportion to their chances. */
  guess(fraction: number): { style: Style; target: number } {
    const index = indexAt(this.#chances, fraction);
    const count = this.#atlas.cheeseCount;
    return { style: STYLES[Math.floor(index / count)], target: index % count };
  }

  /** The newly eaten cheeses that the rat had time to pass, in order. */
  #mealsOnTheWay(eaten: Eaten, to: Position): number[] {
    const atlas = this.#atlas;
    const from = this.position;
    const meals: number[] = [];
    for (let cheese = 0; cheese < atlas.cheeseCount; cheese++) {
      if (eaten[cheese] === this.#eaten[cheese]) continue;
      const turns = atlas.distance(from.place, cheese) + atlas.distance(to.place, cheese);
      if (turns <= to.time - from.time) meals.push(cheese);
    }
    return meals.sort((a, b) => atlas.distance(from.place, a) - atlas.distance(from.place, b));
  }

  /** Bayes' rule. A walk leads to the cheeses that it brings nearer by the most. */
  #walkTo(to: Position): void {
    const atlas = this.#atlas;
    const count = atlas.cheeseCount;
    const from = this.position;
    this.position = to;
    if (to.place === from.place) return;
    const chances = this.#chances;
    let total = 0;
    for (let cheese = 0; cheese < count; cheese++) {
      const progress = atlas.distance(from.place, cheese) - atlas.distance(to.place, cheese);
      const fit = progress >= to.time - from.time ? 1 : progress > 0 ? T.slip * 3 : T.slip;
      for (let index = cheese; index < chances.length; index += count) {
        chances[index] *= fit;
        total += chances[index];
      }
    }
    for (let index = 0; index < chances.length; index++) chances[index] /= total;
  }

  /** Takes chance from eaten targets, and a little from the rest, and deals it out by style. */
  #chooseAgain(): void {
    const atlas = this.#atlas;
    const eaten = this.#eaten;
    const count = atlas.cheeseCount;
    const chances = this.#chances;
    const options = atlas.severalNearest(this.position.place, eaten, T.cands + 3);
    const choice = { atlas, eaten, rat: this.position, champion: this.#champion, options };
    STYLES.forEach((style, row) => {
      const rethink = row === GREEDY ? 1 : T.rethink;
      let undecided = style.prior * 1e-4;
      for (let cheese = 0; cheese < count; cheese++) {
        const freed = chances[row * count + cheese] * (eaten[cheese] ? 1 : rethink);
        chances[row * count + cheese] -= freed;
        undecided += freed;
      }
      const stray = row === GREEDY ? 0 : 0.03;
      chancesOf(style, choice).forEach((chance, index) => {
        chances[row * count + options[index]] +=
          undecided * (chance * (1 - stray) + stray / options.length);
      });
    });
    let total = 0;
    for (let index = 0; index < chances.length; index++) total += chances[index];
    for (let index = 0; index < chances.length; index++) chances[index] /= total;
  }
}
