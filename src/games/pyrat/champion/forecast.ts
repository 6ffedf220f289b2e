import type { Random } from "../../../core/random.js";
import type { Atlas, Eaten } from "./atlas.js";
import { NONE } from "./region.js";
import { chancesOf, indexAt, type Position, type Style } from "./styles.js";
import { T } from "./tuning.js";

/** How many choices are remembered after each cheese. */
const REMEMBERED = 2;

/**
 * One guess at how another rat will play. It draws each choice once and remembers it, which is
 * quick, and lets every plan be tried against the same rat.
 */
export class Forecast {
  readonly firstTarget: number;
  readonly #atlas: Atlas;
  readonly #style: Style;
  readonly #random: Random;
  readonly #choices: number[];

  constructor(atlas: Atlas, guess: { style: Style; target: number }, random: Random) {
    this.firstTarget = guess.target;
    this.#atlas = atlas;
    this.#style = guess.style;
    this.#random = random;
    this.#choices = new Array(atlas.cheeseCount * REMEMBERED * 2).fill(NONE);
  }

  /** Where the rat heads once its target, `previous`, has been eaten. */
  next(previous: number, eaten: Eaten, rat: Position, champion: Position): number {
    const atlas = this.#atlas;
    if (this.#style.noise === 0) return atlas.nearest(rat.place, eaten);
    const first = (previous * 2 + (rat.place === atlas.places[previous] ? 0 : 1)) * REMEMBERED;
    for (let slot = first; slot < first + REMEMBERED; slot++) {
      if (this.#choices[slot] === NONE) this.#choices[slot] = this.#draw(eaten, rat, champion);
      if (!eaten[this.#choices[slot]]) return this.#choices[slot];
    }
    return atlas.nearest(rat.place, eaten);
  }

  #draw(eaten: Eaten, rat: Position, champion: Position): number {
    const atlas = this.#atlas;
    const options = atlas.severalNearest(rat.place, eaten, T.cands);
    const chances = chancesOf(this.#style, { atlas, eaten, rat, champion, options });
    const goal = options[indexAt(chances, this.#random.float())];
    // Whatever lies on the way is eaten first.
    const distance = atlas.distance(rat.place, goal);
    for (const cheese of options) {
      if (atlas.distance(rat.place, cheese) + atlas.between(cheese, goal) === distance)
        return cheese;
    }
    return goal;
  }
}
