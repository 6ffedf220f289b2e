import type { Atlas, Eaten } from "./atlas.js";
import {
  chancesOf,
  costsOf,
  GREEDY,
  indexAt,
  type Position,
  STYLES,
  type Style,
} from "./styles.js";

export interface Guess {
  readonly style: Style;
  readonly target: number;
}

const OPTIONS = 8;
/** The chance that a rat thinks again about a target that is still there. */
const RETHINK = 0.02;
/** The chance that it takes any of its options, whatever its style. */
const WHIM = 0.03;
/** Keeps every style in the running, since a rat may change its ways. */
const REVIVAL = 1e-4;
/** How well a walk fits a target that it neared by a roundabout way, or did not near at all. */
const DETOUR_FIT = 0.025;
const RETREAT_FIT = 0.007;
const MOST_MEALS_TRACED = 8;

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
  readonly #eaten: Eaten;
  #champion: Position;

  constructor(atlas: Atlas, eaten: Eaten, position: Position, champion: Position) {
    this.position = position;
    this.#atlas = atlas;
    this.#chances = new Float64Array(STYLES.length * atlas.cheeseCount);
    this.#eaten = eaten.slice();
    this.#champion = champion;
    this.#chooseAgain();
  }

  chanceOf(style: Style): number {
    const count = this.#atlas.cheeseCount;
    const first = STYLES.indexOf(style) * count;
    return this.#chances.subarray(first, first + count).reduce((sum, chance) => sum + chance);
  }

  /** Evenly spread fractions, from 0 to 1, give guesses in proportion to their chances. */
  guess(fraction: number): Guess {
    const index = indexAt(this.#chances, fraction);
    const count = this.#atlas.cheeseCount;
    return { style: STYLES[Math.floor(index / count)], target: index % count };
  }

  /** Many turns may have passed since the last call: the champion sees nothing while in mud. */
  observe(eaten: Eaten, position: Position, champion: Position): void {
    for (const cheese of this.#mealsOnTheWay(eaten, position).slice(0, MOST_MEALS_TRACED)) {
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

  /** Bayes' rule: a target stays as likely only if every turn of the walk brought it nearer. */
  #walkTo(to: Position): void {
    const atlas = this.#atlas;
    const chances = this.#chances;
    const count = atlas.cheeseCount;
    const from = this.position;
    this.position = to;
    if (to.place === from.place) return;
    for (let cheese = 0; cheese < count; cheese++) {
      const progress = atlas.distance(from.place, cheese) - atlas.distance(to.place, cheese);
      if (progress >= to.time - from.time) continue;
      const fit = progress > 0 ? DETOUR_FIT : RETREAT_FIT;
      for (let index = cheese; index < chances.length; index += count) chances[index] *= fit;
    }
    this.#normalize();
  }

  /** Within each style, deals out afresh the chance that the rat has no target now. */
  #chooseAgain(): void {
    const atlas = this.#atlas;
    const eaten = this.#eaten;
    const options = atlas.severalNearest(this.position.place, eaten, OPTIONS);
    const choice = { atlas, eaten, rat: this.position, champion: this.#champion, options };
    let costs: number[] = [];
    for (let row = 0; row < STYLES.length; row++) {
      const style = STYLES[row];
      if (row === 0 || style.outlook !== STYLES[row - 1].outlook)
        costs = costsOf(style.outlook, choice);
      const first = row * atlas.cheeseCount;
      const undecided =
        style.prior * REVIVAL + this.#release(first, style === GREEDY ? 1 : RETHINK);
      const chances = chancesOf(style, choice, costs);
      for (let index = 0; index < chances.length; index++) {
        const chance = chances[index] * (1 - WHIM) + WHIM / chances.length;
        this.#chances[first + options[index]] += undecided * chance;
      }
    }
    this.#normalize();
  }

  /** Takes from a row all the chance of its eaten targets, and `share` of the others'. */
  #release(first: number, share: number): number {
    const chances = this.#chances;
    const eaten = this.#eaten;
    let released = 0;
    for (let cheese = 0; cheese < eaten.length; cheese++) {
      const part = chances[first + cheese] * (eaten[cheese] ? 1 : share);
      chances[first + cheese] -= part;
      released += part;
    }
    return released;
  }

  #normalize(): void {
    const chances = this.#chances;
    let total = 0;
    for (let index = 0; index < chances.length; index++) total += chances[index];
    const scale = 1 / total;
    for (let index = 0; index < chances.length; index++) chances[index] *= scale;
  }
}
