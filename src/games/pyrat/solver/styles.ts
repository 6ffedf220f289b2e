/** Ways in which a rat might choose its next cheese. The champion weighs them by what it sees. */
import type { Atlas, Eaten } from "./atlas.js";
import { NONE } from "./region.js";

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

/** How costly a cheese at some distance looks to a rat. */
type Outlook = (atlas: Atlas, eaten: Eaten, cheese: number, distance: number) => number;

export interface Style {
  readonly outlook: Outlook;
  /** Whether it shuns cheese that the champion is nearer to. */
  readonly isWary: boolean;
  /** An option's chance is in proportion to 1 / cost, squared this many times. */
  readonly sharpness: number;
  /** How likely the style is, before any move has been seen. */
  readonly prior: number;
}

const GREEDY_PRIOR = 0.35;
const SHARPNESSES = [2, 4];
/** How many times dearer a cheese looks to a wary rat, when the champion is nearer to it. */
const WARINESS = 2.4;
const LARGEST_CROWD = 16;

const nearness: Outlook = (_atlas, _eaten, _cheese, distance) => distance;

/** Counts the walk on to some further cheeses too. */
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

/** Shares the walk among the cheeses within `radius` spacings, the nearer counting the more. */
function likingCrowds(radius: number): Outlook {
  return (atlas, eaten, cheese, distance) => {
    let crowd = 1;
    for (let rank = 1; rank < Math.min(atlas.cheeseCount, LARGEST_CROWD); rank++) {
      const other = atlas.neighbor(cheese, rank);
      const closeness = 1 - atlas.between(cheese, other) / (radius * atlas.spacing);
      if (closeness <= 0) break;
      if (!eaten[other]) crowd += closeness;
    }
    return (distance + 1) / crowd;
  };
}

const OUTLOOKS = [nearness, ...[1, 2, 4].map(lookingAhead), ...[2, 4].map(likingCrowds)];

const VARIED_STYLES = OUTLOOKS.flatMap((outlook) =>
  [false, true].flatMap((isWary) =>
    SHARPNESSES.map((sharpness) => ({ outlook, isWary, sharpness })),
  ),
);

/** Always the nearest cheese. It is the only style that leaves nothing to chance. */
export const GREEDY: Style = {
  outlook: nearness,
  isWary: false,
  sharpness: Infinity,
  prior: GREEDY_PRIOR,
};

export const STYLES: readonly Style[] = [
  GREEDY,
  ...VARIED_STYLES.map((style) => ({ ...style, prior: (1 - GREEDY_PRIOR) / VARIED_STYLES.length })),
];

/** Whether the champion could reach the cheese before the rat. */
export function isLost(atlas: Atlas, cheese: number, rat: Position, champion: Position): boolean {
  const arrival = rat.time + atlas.distance(rat.place, cheese);
  return champion.time + atlas.distance(champion.place, cheese) < arrival;
}

/** By option. No cost is 0, so that costs can be compared as ratios. */
export function costsOf(outlook: Outlook, { atlas, eaten, rat, options }: Choice): number[] {
  const costs: number[] = [];
  for (const cheese of options) {
    costs.push(1 + outlook(atlas, eaten, cheese, atlas.distance(rat.place, cheese)));
  }
  return costs;
}

/** The chance that a rat of this style takes each option, given the costs in its outlook. */
export function chancesOf(style: Style, choice: Choice, costs: readonly number[]): number[] {
  const { atlas, rat, champion, options } = choice;
  if (style === GREEDY) return [1];
  const chances: number[] = [];
  let total = 0;
  for (let index = 0; index < options.length; index++) {
    let appeal = costs[0] / costs[index];
    if (style.isWary && isLost(atlas, options[index], rat, champion)) appeal /= WARINESS;
    for (let times = 0; times < style.sharpness; times++) appeal *= appeal;
    chances.push(appeal);
    total += appeal;
  }
  for (let index = 0; index < chances.length; index++) chances[index] /= total;
  return chances;
}

/** The index at which the running sum of `chances` passes `fraction`. Its chance is never 0. */
export function indexAt(chances: ArrayLike<number>, fraction: number): number {
  let found = 0;
  for (let index = 0, sum = 0; index < chances.length && sum <= fraction; index++) {
    if (chances[index] > 0) found = index;
    sum += chances[index];
  }
  return found;
}
