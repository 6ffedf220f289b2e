import type { Random } from "../../../core/randomness/random.js";
import type { Atlas, Eaten } from "./atlas.js";
import type { Guess } from "./belief.js";
import { NONE } from "./region.js";
import {
  chancesOf,
  costsOf,
  GREEDY,
  indexAt,
  isLost,
  type Position,
  type Style,
} from "./styles.js";

const OPTIONS = 5;
/** A first choice, and a second for when the first has been eaten. */
const REMEMBERED = 2;

/**
 * One guess at how another rat will play. It draws each choice once and remembers it, which is
 * quick, and lets every plan be tried against the same rat.
 */
export class Forecast {
  readonly firstTarget: number;
  readonly style: Style;
  readonly #atlas: Atlas;
  readonly #random: Random;
  /** For each cheese: where the rat goes after eating it, then after losing it to another. */
  readonly #choices: number[];

  constructor(atlas: Atlas, { style, target }: Guess, random: Random) {
    this.firstTarget = target;
    this.style = style;
    this.#atlas = atlas;
    this.#random = random;
    this.#choices = new Array(atlas.cheeseCount * 2 * REMEMBERED).fill(NONE);
  }

  /** Where the rat heads now that its target, `previous`, is gone. */
  next(previous: number, eaten: Eaten, rat: Position, champion: Position): number {
    const atlas = this.#atlas;
    const { isWary } = this.style;
    if (this.style === GREEDY) return atlas.nearest(rat.place, eaten);
    const first = (2 * previous + (rat.place === atlas.places[previous] ? 0 : 1)) * REMEMBERED;
    for (let slot = first; slot < first + REMEMBERED; slot++) {
      if (this.#choices[slot] === NONE) this.#choices[slot] = this.#draw(eaten, rat, champion);
      const cheese = this.#choices[slot];
      if (!eaten[cheese] && !(isWary && isLost(atlas, cheese, rat, champion))) return cheese;
    }
    return isWary ? this.#nearestSafe(eaten, rat, champion) : atlas.nearest(rat.place, eaten);
  }

  #nearestSafe(eaten: Eaten, rat: Position, champion: Position): number {
    const options = this.#atlas.severalNearest(rat.place, eaten, OPTIONS);
    return options.find((cheese) => !isLost(this.#atlas, cheese, rat, champion)) ?? options[0];
  }

  #draw(eaten: Eaten, rat: Position, champion: Position): number {
    const atlas = this.#atlas;
    const options = atlas.severalNearest(rat.place, eaten, OPTIONS);
    const choice = { atlas, eaten, rat, champion, options };
    const chances = chancesOf(this.style, choice, costsOf(this.style.outlook, choice));
    const goal = options[indexAt(chances, this.#random.float())];
    // Whatever lies on the way to the goal is eaten first.
    const distance = atlas.distance(rat.place, goal);
    for (const cheese of options) {
      if (atlas.distance(rat.place, cheese) + atlas.between(cheese, goal) === distance)
        return cheese;
    }
    return goal;
  }
}
