/** Ways in which a rat might choose its next cheese. The champion weighs them by what it sees. */
import type { Atlas, Eaten } from "./atlas.js";
import { NONE } from "./region.js";
import { T } from "./tuning.js";

/** Where a rat stands, or will land if it is in mud, and the turn on which it is there. */
export interface Position {
  readonly place: number;
  readonly time: number;
}

/** All that a rat knows as it chooses. */
export interface Choice {
  readonly atlas: Atlas;
  readonly eaten: Eaten;
  readonly rat: Position;
  readonly champion: Position;
  /** The few nearest cheeses, nearest first. */
  readonly options: readonly number[];
}

/** What a cheese at some distance costs a rat, in turns for each cheese that it expects to gain. */
type Outlook = (atlas: Atlas, eaten: Eaten, cheese: number, distance: number) => number;

export interface Style {
  readonly outlook: Outlook;
  /** Whether it passes over cheese that the champion is nearer to. */
  readonly wary: boolean;
  /** How far it strays from the cheapest option. At 0 it is plainly greedy. */
  readonly noise: number;
  /** How likely the style is, before any move has been seen. */
  readonly prior: number;
}

const nearness: Outlook = (_atlas, _eaten, _cheese, distance) => distance;

/** Counts the walk to the next few cheeses too. */
function lookingAhead(further: number): Outlook {
  return (atlas, eaten, cheese, distance) => distance + walkOn(atlas, eaten, cheese, further);
}

function walkOn(atlas: Atlas, eaten: Eaten, cheese: number, further: number): number {
  eaten[cheese] = 1;
  const next = atlas.nearest(atlas.places[cheese], eaten);
  let turns = next === NONE ? 0 : atlas.between(cheese, next);
  if (next !== NONE && further > 1) turns += walkOn(atlas, eaten, next, further - 1);
  eaten[cheese] = 0;
  return turns;
}

/** Counts the cheeses that lie within `radius` too, the nearer the more. */
function likingCrowds(radius: number): Outlook {
  return (atlas, eaten, cheese, distance) => {
    let crowd = 1;
    for (let rank = 1; rank < Math.min(atlas.cheeseCount, 16); rank++) {
      const other = atlas.neighbor(cheese, rank);
      const closeness = 1 - atlas.between(cheese, other) / radius;
      if (closeness <= 0) break;
      if (!eaten[other]) crowd += closeness;
    }
    return (distance + 1) / crowd;
  };
}

const OUTLOOKS = [
  nearness,
  lookingAhead(1),
  lookingAhead(2),
  lookingAhead(4),
  likingCrowds(12),
  likingCrowds(25),
];

export const GREEDY = 0;
export let STYLES: Style[] = [];
export function mk(): void {
  STYLES = [
    { outlook: nearness, wary: false, noise: 0, prior: T.greedyPrior },
    ...OUTLOOKS.flatMap((outlook) =>
      [false, true].flatMap((wary) =>
        [T.sharp, T.loose].map((noise) => ({
          outlook,
          wary,
          noise,
          prior: (1 - T.greedyPrior) / (OUTLOOKS.length * 4),
        })),
      ),
    ),
  ];
}
mk();

/** The chance that a rat of this style takes each of the options. */
export function chancesOf(style: Style, choice: Choice): number[] {
  const { atlas, eaten, rat, champion, options } = choice;
  if (style.noise === 0) return options.map((_, index) => (index === 0 ? 1 : 0));
  const chances: number[] = [];
  let total = 0;
  for (const cheese of options) {
    const distance = atlas.distance(rat.place, cheese);
    const isLost = champion.time + atlas.distance(champion.place, cheese) < rat.time + distance;
    const cost =
      (style.outlook(atlas, eaten, cheese, distance) + 1) *
      (style.wary && isLost ? 1 + 2 * T.wary : 1);
    const appeal = cost ** (-1 / style.noise);
    chances.push(appeal);
    total += appeal;
  }
  for (let index = 0; index < chances.length; index++) chances[index] /= total;
  return chances;
}

/** The index at which the running sum of `chances` passes `fraction`. */
export function indexAt(chances: ArrayLike<number>, fraction: number): number {
  let index = 0;
  for (let sum = chances[0]; sum <= fraction && index < chances.length - 1; )
    sum += chances[++index];
  return index;
}
