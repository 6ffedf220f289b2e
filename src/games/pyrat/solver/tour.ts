/** The order in which to eat every cheese, for a rat that has the maze to itself. */
import type { Random } from "../../../core/randomness/random.js";
import type { Atlas } from "./atlas.js";

/** Held and Karp's algorithm: exact, in time that doubles with each cheese. */
export function shortestTour(atlas: Atlas, start: number): number[] {
  const count = atlas.cheeseCount;
  // For each set of cheeses, as bits, and each cheese in it: the turns to eat the set from there.
  const turns = new Float64Array(count << count);
  const bestFirst = (place: number, set: number): number => {
    let best = 0;
    let least = Infinity;
    for (let rest = set; rest !== 0; rest &= rest - 1) {
      const cheese = 31 - Math.clz32(rest & -rest);
      const total = atlas.distance(place, cheese) + turns[set * count + cheese];
      if (total >= least) continue;
      best = cheese;
      least = total;
    }
    return best;
  };
  for (let set = 1; set < 1 << count; set++) {
    for (let cheese = 0; cheese < count; cheese++) {
      const rest = set & ~(1 << cheese);
      if (rest === set || rest === 0) continue;
      const next = bestFirst(atlas.places[cheese], rest);
      turns[set * count + cheese] = atlas.between(cheese, next) + turns[rest * count + next];
    }
  }

  const tour: number[] = [];
  for (let set = (1 << count) - 1, place = start; set !== 0; ) {
    const cheese = bestFirst(place, set);
    tour.push(cheese);
    set &= ~(1 << cheese);
    place = atlas.places[cheese];
  }
  return tour;
}

/** How many of a cheese's nearest neighbors are tried beside it. */
const NEIGHBORS_TRIED = 8;
const LONGEST_SWAPPED_STRETCH = 25;

/**
 * Iterated local search: shorten the tour until no reversal helps, swap two stretches at random,
 * shorten it again, and go on from there unless it came out clearly longer.
 */
export function shortTour(atlas: Atlas, start: number, rounds: number, random: Random): number[] {
  let current = new Tour(atlas, start, nearestFirst(atlas, start));
  current.shorten([...current.order]);
  let best = current;
  for (let round = 0; round < rounds && atlas.cheeseCount > 2; round++) {
    const trial = current.shaken(random);
    const tolerance = (best.turns / atlas.cheeseCount) * (1 - round / rounds);
    if (trial.turns <= current.turns + tolerance * random.float()) current = trial;
    if (trial.turns < best.turns) best = trial;
  }
  return best.order;
}

function nearestFirst(atlas: Atlas, start: number): number[] {
  const eaten = new Uint8Array(atlas.cheeseCount);
  const order: number[] = [];
  for (let place = start; order.length < atlas.cheeseCount; ) {
    const cheese = atlas.nearest(place, eaten);
    order.push(cheese);
    eaten[cheese] = 1;
    place = atlas.places[cheese];
  }
  return order;
}

class Tour {
  readonly order: number[];
  turns = 0;
  readonly #atlas: Atlas;
  readonly #start: number;

  constructor(atlas: Atlas, start: number, order: number[]) {
    this.#atlas = atlas;
    this.#start = start;
    this.order = order;
    for (let index = 0; index < order.length; index++) this.turns += this.#leg(index - 1, index);
  }

  /** A copy with two neighboring stretches swapped, then shortened round the cuts. */
  shaken(random: Random): Tour {
    const { order } = this;
    const cutAfter = (cut: number, last: number): number =>
      cut + 1 + random.int(Math.min(last - cut, LONGEST_SWAPPED_STRETCH));
    const a = random.int(order.length - 1);
    const b = cutAfter(a, order.length - 1);
    const c = cutAfter(b, order.length);
    const swapped = order.slice(0, a).concat(order.slice(b, c), order.slice(a, b), order.slice(c));
    const tour = new Tour(this.#atlas, this.#start, swapped);
    tour.shorten([a - 1, a, b - 1, b, c - 1, c].flatMap((index) => order[index] ?? []));
    return tour;
  }

  /** 2-opt: tries to put each suspect beside one of its neighbors, by reversing a stretch. */
  shorten(suspects: number[]): void {
    const ranks = Math.min(NEIGHBORS_TRIED, this.order.length - 1);
    for (let cheese = suspects.pop(); cheese !== undefined; cheese = suspects.pop()) {
      const here = this.order.indexOf(cheese);
      let improved =
        this.#reverseIfShorter(0, here, suspects) ||
        this.#reverseIfShorter(here, this.order.length - 1, suspects);
      for (let rank = 1; rank <= ranks && !improved; rank++) {
        const there = this.order.indexOf(this.#atlas.neighbor(cheese, rank));
        const first = Math.min(here, there);
        const last = Math.max(here, there);
        improved =
          this.#reverseIfShorter(first + 1, last, suspects) ||
          this.#reverseIfShorter(first, last - 1, suspects);
      }
    }
  }

  #reverseIfShorter(first: number, last: number, suspects: number[]): boolean {
    const { order } = this;
    const before = this.#leg(first - 1, first) + this.#leg(last, last + 1);
    const after = this.#leg(first - 1, last) + this.#leg(first, last + 1);
    if (after >= before) return false;
    for (const index of [first - 1, first, last, last + 1]) {
      if (index >= 0 && index < order.length) suspects.push(order[index]);
    }
    order.splice(first, last - first + 1, ...order.slice(first, last + 1).reverse());
    this.turns += after - before;
    return true;
  }

  /** Turns between two stops. Stop -1 is the start, and the tour ends wherever it likes. */
  #leg(from: number, to: number): number {
    if (to === this.order.length) return 0;
    const place = from < 0 ? this.#start : this.#atlas.places[this.order[from]];
    return this.#atlas.distance(place, this.order[to]);
  }
}
